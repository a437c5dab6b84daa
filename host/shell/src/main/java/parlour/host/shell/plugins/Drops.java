package parlour.host.shell.plugins;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.host.core.event.Notice;
import parlour.host.core.save.ReplayFile;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Frame;
import parlour.host.shell.frame.Requests;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;

/** Takes files that are dropped anywhere on the window: plug-ins, pictures and replays. */
public final class Drops {
  private static final Phrasebook TEXTS = Phrasebook.beside(Drops.class);

  private static final Pattern LOOSE_PICTURE = Pattern.compile("\\.(png|jpe?g|gif|svg|heic|webp)$");

  private final Shell shell;
  private @Nullable Node veil;

  public Drops(Shell shell) {
    this.shell = shell;
  }

  /** Starts taking the drops on a frame. */
  public void accept(Frame frame) {
    javafx.scene.Scene scene = frame.scene();
    scene.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            if (veil == null) {
              veil = veil();
              frame.overlays().add(veil);
            }
          }
        });
    scene.setOnDragExited(event -> lift(frame));
    scene.setOnDragDropped(
        event -> {
          lift(frame);
          event.getDragboard().getFiles().forEach(file -> take(file.toPath()));
          event.setDropCompleted(true);
        });
  }

  private void take(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (LOOSE_PICTURE.matcher(name).find()) {
      // However many there are, toasts with the same words show as one.
      shell.toasts().warn(new Notice(TEXTS.message("drop.loose"), ""));
    } else if (name.endsWith(ReplayFile.ENDING)) {
      shell.go(() -> Requests.replay(shell.services(), file));
    } else {
      new Installer(shell).install(file);
    }
  }

  private void lift(Frame frame) {
    frame.overlays().remove(veil);
    veil = null;
  }

  private Node veil() {
    VBox zone =
        DropZone.of(shell.kit(), Icon.DOWNLOAD, TEXTS.message("drop"), TEXTS.message("drop.about"));
    zone.setMaxSize(460, 220);
    StackPane scrim = Layout.styled(new StackPane(zone), "scrim");
    scrim.setMouseTransparent(true);
    return scrim;
  }
}
