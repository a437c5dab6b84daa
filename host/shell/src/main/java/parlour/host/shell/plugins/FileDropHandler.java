package parlour.host.shell.plugins;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.save.ReplayFile;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.replay.ReplayActions;

/** Takes files that are dropped anywhere on the window: plug-ins, pictures and replays. */
public final class FileDropHandler {
  private static final MessageBundle TEXTS = MessageBundle.beside(FileDropHandler.class);

  private final ControlFactory controls;
  private final Predicate<List<Path>> studio;
  private final ReplayActions replays;
  private final InstallFlow installs;
  private @Nullable Node dropOverlay;

  /** {@code studio} is offered each drop first, and says whether it took it. */
  public FileDropHandler(
      ControlFactory controls,
      Predicate<List<Path>> studio,
      ReplayActions replays,
      InstallFlow installs) {
    this.controls = controls;
    this.studio = studio;
    this.replays = replays;
    this.installs = installs;
  }

  /** Starts taking the drops on the window. */
  public void install(WindowContent content) {
    javafx.scene.Scene scene = content.scene();
    scene.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            if (dropOverlay == null) {
              dropOverlay = dropOverlay();
              content.overlays().add(dropOverlay);
            }
          }
        });
    scene.setOnDragExited(event -> hideOverlay(content));
    scene.setOnDragDropped(
        event -> {
          hideOverlay(content);
          List<Path> files = event.getDragboard().getFiles().stream().map(File::toPath).toList();
          if (!studio.test(files)) {
            files.forEach(this::openFile);
          }
          event.setDropCompleted(true);
        });
  }

  private void openFile(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);

    if (name.endsWith(ReplayFile.ENDING)) {
      replays.open(file);
    } else {
      installs.install(file);
    }
  }

  private void hideOverlay(WindowContent content) {
    content.overlays().remove(dropOverlay);
    dropOverlay = null;
  }

  private Node dropOverlay() {
    VBox zone =
        DropZone.of(
            controls, LineIcon.DOWNLOAD, TEXTS.message("drop"), TEXTS.message("drop.about"));
    zone.setMaxSize(460, 220);
    StackPane scrim = Layouts.styled(new StackPane(zone), "scrim");
    scrim.setMouseTransparent(true);
    return scrim;
  }
}
