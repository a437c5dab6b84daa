package parlour.host.shell.dialogs;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.save.ReplayFile;

/** The system's file choosers, the only dialogs that Parlour does not draw itself. */
public final class FileChoosers {
  private static final MessageBundle TEXTS = MessageBundle.beside(FileChoosers.class);

  private final Window owner;
  private final ObservableValue<Language> language;

  public FileChoosers(Window owner, ObservableValue<Language> language) {
    this.owner = owner;
    this.language = language;
  }

  /** Asks for a file of some kind, whose name ends in one of these ways. */
  public Optional<Path> file(Message kind, String... extensions) {
    return path(chooser(kind, extensions).showOpenDialog(owner));
  }

  /** Asks for some pictures; none if the player thinks better of it. */
  public List<Path> pictures() {
    String[] extensions =
        Stream.of("png jpg jpeg webp gif bmp tif tiff svg svgz".split(" "))
            .flatMap(name -> Stream.of("." + name, "." + name.toUpperCase(Locale.ROOT)))
            .toArray(String[]::new);
    List<File> chosen =
        chooser(TEXTS.message("pictures"), extensions).showOpenMultipleDialog(owner);
    return chosen == null ? List.of() : chosen.stream().map(File::toPath).toList();
  }

  /** Asks where to save a file of some kind. */
  public Optional<Path> newFile(Message kind, String name, String extension) {
    FileChooser chooser = chooser(kind, extension);
    chooser.setInitialFileName(name);
    return path(chooser.showSaveDialog(owner));
  }

  /** Asks for a folder. */
  public Optional<Path> folder(Message title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title.in(language.getValue()));
    return path(chooser.showDialog(owner));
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
    return path(chooser.showSaveDialog(owner)).map(FileChoosers::withReplayExtension);
  }

  /**
   * GTK adds no extension. Nor do we, if that would replace a file that the player was not shown.
   */
  static Path withReplayExtension(Path chosen) {
    Path whole = Path.of(chosen + ReplayFile.ENDING);
    boolean hasExtension = chosen.toString().toLowerCase(Locale.ROOT).endsWith(ReplayFile.ENDING);
    return hasExtension || Files.exists(whole) ? chosen : whole;
  }

  private FileChooser chooser(Message kind, String... extensions) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(kind.in(language.getValue()));
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(
                chooser.getTitle(),
                Stream.of(extensions).map(extension -> "*" + extension).toList()),
            new FileChooser.ExtensionFilter(
                TEXTS.message("all-files").in(language.getValue()), "*"));
    return chooser;
  }

  private static Optional<Path> path(@Nullable File chosen) {
    return Optional.ofNullable(chosen).map(File::toPath);
  }
}
