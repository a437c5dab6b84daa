package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.host.art.Theme;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.profile.FileNames;
import parlour.host.base.text.Message;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.dialogs.Clipboards;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.tasks.BackgroundTasks;

/** Asks where a theme's one file should go, and writes it there. */
public final class ThemeExporter {
  private static final String EXTENSION = ".zip";

  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final Toasts toasts;
  private final FileChoosers choosers;
  private final BackgroundTasks tasks;
  private final ThemeEditor editor;

  public ThemeExporter(
      ControlFactory controls,
      DialogStack dialogs,
      Toasts toasts,
      FileChoosers choosers,
      BackgroundTasks tasks,
      ThemeEditor editor) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.toasts = toasts;
    this.choosers = choosers;
    this.tasks = tasks;
    this.editor = editor;
  }

  /** Exports an installed theme. */
  public void export(Theme theme) {
    export(theme.name(), theme.id(), () -> ThemeDraft.copyOf(theme), Optional.empty());
  }

  /** Offers a free name in {@code folder}, or else in the player's own. {@code draft} may block. */
  void export(Message name, String id, Supplier<ThemeDraft> draft, Optional<Path> folder) {
    Consumer<Path> write =
        file ->
            tasks.run(
                () -> {
                  editor.export(draft.get(), id, file);
                  return file;
                },
                written ->
                    toasts.offer(
                        TEXTS.message("exported", written),
                        TEXTS.message("copy-path"),
                        () -> Clipboards.copy(written.toString())));
    tasks.run(
        () ->
            freeFile(
                folder.filter(Files::isWritable).orElse(Path.of(System.getProperty("user.home"))),
                id),
        file -> ask(name, file, write));
  }

  private void ask(Message name, Path file, Consumer<Path> write) {
    ModalDialog dialog = dialogs.titled(TEXTS.message("export.title", name));
    Runnable elsewhere =
        () ->
            choosers
                .newFile(
                    TEXTS.message("export.kind"), String.valueOf(file.getFileName()), EXTENSION)
                .ifPresent(chosen -> dialog.closeAndRun(() -> write.accept(chosen)));
    dialog
        .with(
            controls.paragraph(TEXTS.message("export.about")),
            controls.paragraph(Message.plain(file.toString()), "well", "strong"))
        .buttons(
            controls.button(TEXTS.message("export.elsewhere"), elsewhere),
            Layouts.id(
                "export-here",
                controls.button(
                    TEXTS.message("export.here"),
                    dialog.closeThen(() -> write.accept(file)),
                    "primary")))
        .show();
  }

  private static Path freeFile(Path folder, String id) {
    Path file = folder.resolve(FileNames.onThisSystem(id) + EXTENSION);
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(id + "-" + copy + EXTENSION);
    }
    return file;
  }
}
