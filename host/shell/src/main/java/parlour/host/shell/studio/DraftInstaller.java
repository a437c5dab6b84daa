package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import parlour.host.art.Themes;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.Plugins;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/** Installs a draft and puts it in use. It replaces another theme only if the player says so. */
public final class DraftInstaller {

  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final ThemeEditor editor;
  private final Plugins plugins;
  private final Themes themes;

  public DraftInstaller(
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      ThemeEditor editor,
      Plugins plugins,
      Themes themes) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.editor = editor;
    this.plugins = plugins;
    this.themes = themes;
  }

  /** Calls {@code then} once the draft is installed; not at all if it fails or is called off. */
  void install(ThemeDraft draft, Runnable then) {
    List<Plugin> installed =
        plugins.all().stream().filter(plugin -> plugin.kind() == PluginKind.THEME).toList();
    String id = draft.id();
    List<Plugin> holders = installed.stream().filter(plugin -> plugin.id().equals(id)).toList();
    String free =
        ThemeDraft.idsLike(id)
            .filter(each -> installed.stream().noneMatch(plugin -> plugin.id().equals(each)))
            .findFirst()
            .orElseThrow();
    if (holders.isEmpty() || holders.stream().anyMatch(Plugin::shipped)) {
      installBeside(draft, free, then);
      return;
    }
    ModalDialog dialog = dialogs.titled(TEXTS.message("clash", holders.get(0).name()));
    dialog
        .with(controls.paragraph(TEXTS.message("clash.about"), "muted"))
        .buttons(
            dialogs.cancel(dialog),
            Layouts.id(
                "replace",
                controls.button(
                    TEXTS.message("clash.replace"),
                    dialog.closeThen(() -> install(draft, id, holders, then)))),
            Layouts.id(
                "keep-both",
                controls.button(
                    TEXTS.message("clash.both"),
                    dialog.closeThen(() -> installBeside(draft, free, then)),
                    "primary")))
        .show();
  }

  /** A number in the id goes into the name too, so that the gallery tells the two apart. */
  private void installBeside(ThemeDraft draft, String id, Runnable then) {
    String number = id.substring(id.lastIndexOf('-') + 1);
    install(
        id.equals(draft.id())
            ? draft
            : draft.withName(TEXTS.message("numbered", draft.name(), number)),
        id,
        List.of(),
        then);
  }

  private void install(ThemeDraft draft, String id, List<Plugin> replaced, Runnable then) {
    tasks.run(
        () -> {
          // Written first, so that the old theme goes only when the new one is safely on the disk.
          Path file = editor.save(draft, id);
          replaced.stream().findFirst().ifPresent(plugins::uninstall);
          themes.choose(themes.require(plugins.install(file).id()));
          editor.keepUnfinished(Optional.empty());
          return true;
        },
        done -> then.run());
  }
}
