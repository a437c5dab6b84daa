package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.launcher.EmbeddedFramework;

@ExtendWith(WindowExtension.class)
class StudioIT {
  private static final int PHOTOS = 12;
  private static final Color SKIN = new Color(0xC68A5C);

  /** The first photograph is of a grey cat, low down, which only its owner can find. */
  private static final Color FUR = new Color(0x50505A);

  @TempDir Path folder;

  @Test
  void twelvePhotographsBecomeASkinForAFriendWithTheMouseAlone(WindowRobot robot) throws Exception {
    List<File> photos = photographs(Files.createDirectory(folder.resolve("Family")));
    byte[] original = Files.readAllBytes(photos.get(0).toPath());
    robot.click("#tab-themes");
    drop(robot, photos);
    for (int kind = 1; kind < PHOTOS; kind++) {
      awaitFace(robot, kind, SKIN, true);
    }
    awaitFace(robot, 0, FUR, false);

    Node crop = robot.sees("#crop");
    robot.sees(".crop-frame");
    robot.robot().drag(WindowRobot.middleOf(crop)).dropBy(0, 100);
    awaitFace(robot, 0, FUR, true);
    robot.click("#undo");
    awaitFace(robot, 0, FUR, false);
    robot.click("#redo");
    awaitFace(robot, 0, FUR, true);
    robot
        .robot()
        .drag(WindowRobot.middleOf(robot.sees("#piece-0")))
        .dropTo(WindowRobot.middleOf(robot.sees("#piece-1")));
    awaitFace(robot, 1, FUR, true);

    robot.click("#export");
    robot.click("#export-here");
    robot.sees("Copy the path");
    robot.click("#save-theme");
    robot.sees("#theme-family");
    robot.click("#theme-daylight");
    assertThat(robot.product().run("uninstall", "family")).isZero();
    robot.seesNo("#theme-family");

    Path board = folder.resolve("board.png");
    Path profile = Files.createTempDirectory(robot.product().home().getParent(), "friend");
    try (EmbeddedFramework friend =
        EmbeddedFramework.boot(
            robot.product().folder(), profile, /* window= */ false, /* safeMode= */ false)) {
      assertThat(friend.run("install", folder.resolve("Family/family.zip").toString())).isZero();
      assertThat(
              friend.run(
                  "snapshot",
                  "match3",
                  "--theme=family",
                  "--seed=1",
                  "--size=400x400",
                  "--out=" + board))
          .isZero();
    }
    BufferedImage seen = ImageIO.read(board.toFile());
    assertThat(columnsOf(SKIN, seen.getWidth(), seen::getRGB).getCount()).isGreaterThan(1000);
    assertThat(columnsOf(FUR, seen.getWidth(), seen::getRGB).getCount()).isGreaterThan(200);
    assertThat(photos.get(0)).hasBinaryContent(original);
  }

  @Test
  void aCopyOfAShippedThemeIsSavedBesideIt(WindowRobot robot) {
    robot.click("#tab-themes");
    robot.click("#edit-contrast");
    robot.click("#save-theme");
    robot.sees("Contrast 2");
    robot.sees("#theme-contrast");
    robot.click("#theme-daylight");
    assertThat(robot.product().run("uninstall", "contrast-2")).isZero();
    robot.seesNo("#theme-contrast-2");
  }

  /** Upright and level ones, each with a round face somewhere off its middle. */
  private static List<File> photographs(Path folder) throws IOException {
    List<File> files = new ArrayList<>();
    for (int number = 0; number < PHOTOS; number++) {
      // One has a phone's full size; the rest are smaller, to be quick.
      int unit = number == 1 ? 1008 : 300;
      boolean upright = number % 3 < 2;
      BufferedImage photo =
          new BufferedImage(
              (upright ? 3 : 4) * unit, (upright ? 4 : 3) * unit, BufferedImage.TYPE_3BYTE_BGR);
      Graphics2D graphics = photo.createGraphics();
      graphics.setColor(Color.getHSBColor(0.3f + number * 0.04f, 0.5f, 0.9f));
      graphics.fillRect(0, 0, photo.getWidth(), photo.getHeight());
      double x = number == 0 ? 0.5 : 0.2 + 0.15 * (number % 5);
      double y = number == 0 ? 0.72 : 0.18 + 0.16 * (number % 4);
      int side = 6 * unit / (number == 0 ? 6 : 10);
      graphics.setColor(number == 0 ? FUR : SKIN);
      graphics.fillOval(
          (int) (x * photo.getWidth()) - side / 2,
          (int) (y * photo.getHeight()) - side / 2,
          side,
          side);
      files.add(folder.resolve("IMG_" + (2001 + number) + ".jpg").toFile());
      ImageIO.write(photo, "jpeg", files.get(number));
    }
    return files;
  }

  /** Drags files onto the window. A tab stands in for the file manager where the drag starts. */
  private static void drop(WindowRobot robot, List<File> files) {
    Node source = robot.sees("#tab-themes");
    EventHandler<MouseEvent> start =
        event ->
            source.startDragAndDrop(TransferMode.COPY).setContent(Map.of(DataFormat.FILES, files));
    robot.robot().interact(() -> source.setOnDragDetected(start));
    Point2D from = WindowRobot.middleOf(source);
    robot.robot().drag(from, MouseButton.PRIMARY).moveBy(0, 40).moveBy(0, 40);
    robot.sees(".scrim");
    robot.robot().drop().interact(() -> source.setOnDragDetected(null));
  }

  /** Waits until a piece shows a face as a whole disc, with nothing cut off, or does not. */
  private static void awaitFace(WindowRobot robot, int kind, Color face, boolean whole) {
    Node piece = robot.sees("#piece-" + kind);
    robot.waitUntil(
        "piece " + kind + (whole ? " shows" : " hides") + " its face",
        () -> {
          Image image =
              piece.lookup(".image-view") instanceof ImageView view ? view.getImage() : null;
          if (image == null) {
            return false;
          }
          IntBinaryOperator pixel = image.getPixelReader()::getArgb;
          IntSummaryStatistics across = columnsOf(face, (int) image.getWidth(), pixel);
          IntSummaryStatistics down =
              columnsOf(face, (int) image.getWidth(), (x, y) -> pixel.applyAsInt(y, x));
          double side =
              1.0 + Math.max(across.getMax() - across.getMin(), down.getMax() - down.getMin());
          return whole == (across.getCount() > 100 && across.getCount() > 0.7 * side * side);
        });
  }

  /** The columns of the pixels of a square picture that have about this colour. */
  private static IntSummaryStatistics columnsOf(Color colour, int side, IntBinaryOperator pixel) {
    IntSummaryStatistics columns = new IntSummaryStatistics();
    for (int at = 0; at < side * side; at++) {
      Color seen = new Color(pixel.applyAsInt(at % side, at / side), true);
      int difference =
          Math.abs(seen.getRed() - colour.getRed())
              + Math.abs(seen.getGreen() - colour.getGreen())
              + Math.abs(seen.getBlue() - colour.getBlue());
      if (seen.getAlpha() == 255 && difference < 16) {
        columns.accept(at % side);
      }
    }
    return columns;
  }
}
