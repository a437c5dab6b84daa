package parlour.host.shell.dialogs;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.save.ReplayFile;
import parlour.host.shell.content.Shell;

/** The system's file choosers, the only dialogs that Parlour does not draw itself. */
public final class FileChoosers {
  private static final MessageBundle TEXTS = MessageBundle.beside(FileChoosers.class);

  private final Shell shell;

  public FileChoosers(Shell shell) {
    this.shell = shell;
  }

  /** Asks for a file of some kind, whose name ends in one of these ways. */
  public Optional<Path> file(Message kind, String... endings) {
    return path(chooser(kind, endings).showOpenDialog(window()));
  }

  /** Asks for a folder. */
  public Optional<Path> folder(Message title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title.in(shell.language()));
    return path(chooser.showDialog(window()));
  }

  /** Asks for a replay to open. */
  public Optional<Path> replay() {
    return file(TEXTS.message("replays"), ReplayFile.ENDING);
  }

  /** Asks where to save the replay of a game. */
  public Optional<Path> newReplay(String game) {
    FileChooser chooser = chooser(TEXTS.message("replays"), ReplayFile.ENDING);
    chooser.setInitialFileName(
        game + "-" + LocalDate.now(ZoneId.systemDefault()) + ReplayFile.ENDING);
    return path(chooser.showSaveDialog(window())).map(FileChoosers::withReplayExtension);
  }

  /** GTK adds no ending. Nor do we, if that would replace a file that the player was not shown. */
  static Path withReplayExtension(Path chosen) {
    Path whole = Path.of(chosen + ReplayFile.ENDING);
    boolean hasEnding = chosen.toString().toLowerCase(Locale.ROOT).endsWith(ReplayFile.ENDING);
    return hasEnding || Files.exists(whole) ? chosen : whole;
  }

  private FileChooser chooser(Message kind, String... endings) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(kind.in(shell.language()));
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(
                chooser.getTitle(), Stream.of(endings).map(ending -> "*" + ending).toList()),
            new FileChooser.ExtensionFilter(TEXTS.message("all-files").in(shell.language()), "*"));
    return chooser;
  }

  private javafx.stage.Window window() {
    return shell.cards().layer().getScene().getWindow();
  }

  private static Optional<Path> path(@Nullable File chosen) {
    return Optional.ofNullable(chosen).map(File::toPath);
  }
}
