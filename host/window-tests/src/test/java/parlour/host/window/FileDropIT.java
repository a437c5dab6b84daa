package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(WindowExtension.class)
class FileDropIT {
  @TempDir Path downloads;

  @Test
  void aDroppedGameIsInstalled(WindowRobot robot) {
    drop(robot, robot.product().folder().resolve("catalogue/minesweeper.jar"));

    robot.sees("#play-minesweeper");
    assertThat(robot.product().run("uninstall", "minesweeper")).isZero();
    robot.seesNo("#play-minesweeper");
  }

  @Test
  void aDroppedReplayThatIsDamagedIsNamed(WindowRobot robot) throws IOException {
    drop(robot, Files.writeString(downloads.resolve("Torn.PARLOUR"), "{\"format\":1,"));

    robot.reads(".label", "Torn.PARLOUR");
  }

  /** With no file manager to drag from, the drag starts in the window itself. */
  private static void drop(WindowRobot robot, Path file) {
    Scene scene = robot.sees("#play-2048").getScene();
    EventHandler<MouseEvent> start =
        event ->
            scene
                .startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile())));
    robot.robot().interact(() -> scene.addEventFilter(MouseEvent.DRAG_DETECTED, start));
    double x = scene.getWindow().getX() + 4;
    double y = scene.getWindow().getY() + scene.getHeight() / 2;
    robot.robot().drag(x, y, MouseButton.PRIMARY).moveBy(40, 0).moveBy(40, 0).drop();
    robot.robot().interact(() -> scene.removeEventFilter(MouseEvent.DRAG_DETECTED, start));
  }
}
