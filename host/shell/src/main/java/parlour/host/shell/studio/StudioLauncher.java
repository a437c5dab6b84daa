package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Theme;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.event.Notice;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.plugins.ProgressDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * Opens the studio on some files, a copy of a theme or the draft that was left, and feeds it drops.
 */
public final class StudioLauncher {
  private static final Pattern LOOSE_PICTURE =
      Pattern.compile("(?is).*\\.(png|jpe?g|jfif|gif|bmp|svgz?|webp|tiff?|hei[cf]|avif)");

  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final Navigator navigator;
  private final ControlFactory controls;
  private final ThemeEditor editor;
  private final Property<Optional<Path>> unfinished = new SimpleObjectProperty<>(Optional.empty());
  private @Nullable Consumer<List<Path>> openStudio;

  public StudioLauncher(
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      Navigator navigator,
      ThemeEditor editor) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.navigator = navigator;
    this.editor = editor;
  }

  /** Starts from a folder, an archive or some pictures. */
  public void open(List<Path> sources) {
    if (!sources.isEmpty()) {
      open(
          progress -> editor.open(sources, progress::advanced),
          Optional.ofNullable(sources.get(0).toAbsolutePath().getParent()));
    }
  }

  /** Starts from a copy of a theme. */
  public void openCopyOf(Theme theme) {
    open(progress -> ThemeDraft.copyOf(theme), Optional.empty());
  }

  /** The archive of the draft that was left unsaved, if there is one; it is looked for anew. */
  public ObservableValue<Optional<Path>> unfinished() {
    unfinishedChanged();
    return unfinished;
  }

  /** Goes on with the draft that was left unsaved. */
  public void resume() {
    unfinished
        .getValue()
        .ifPresent(file -> open(progress -> editor.open(List.of(file)), Optional.empty()));
  }

  void unfinishedChanged() {
    tasks.run(editor::unfinished, unfinished::setValue);
  }

  /**
   * Takes dropped files if they are loose pictures, or if the studio is open; says whether it did.
   */
  public boolean takeDrop(List<Path> files) {
    if (openStudio != null) {
      openStudio.accept(files);
    } else if (files.stream().anyMatch(file -> LOOSE_PICTURE.matcher(file.toString()).matches())) {
      open(files);
    } else {
      return false;
    }
    return true;
  }

  /** Names what takes drops while the studio is in view, or nothing. */
  void sendDropsTo(@Nullable Consumer<List<Path>> studio) {
    openStudio = studio;
  }

  private void open(Function<DownloadProgress, ThemeDraft> reading, Optional<Path> folder) {
    ProgressDialog.run(
        dialogs,
        tasks,
        TEXTS.message("reading"),
        reading,
        draft -> navigator.go(new Route.EditTheme(draft, folder)),
        cancelled -> {},
        this::showError);
  }

  private void showError(Notice notice) {
    ModalDialog dialog = dialogs.titled(TEXTS.message("refused"));
    dialog
        .with(controls.paragraph(notice.message()))
        .buttons(controls.button(TEXTS.message("ok"), dialog::close, "primary"))
        .show();
  }
}
