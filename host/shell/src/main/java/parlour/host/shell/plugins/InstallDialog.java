package parlour.host.shell.plugins;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.GameRights;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.PluginKind;
import parlour.host.runtime.Isolation;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;

/** Asks before outside code is installed, and says what it can and cannot do. */
final class InstallDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(InstallDialog.class);

  private InstallDialog() {}

  /** {@code contents} ends with the plug-in itself, after any libraries that it needs. */
  static void show(
      ControlFactory controls,
      DialogStack dialogs,
      List<InspectedPlugin> contents,
      Runnable agreed,
      Runnable declined) {
    InspectedPlugin main = contents.get(contents.size() - 1);
    boolean isUpdate = main.replaces().isPresent();
    GameRights rights =
        contents.stream()
            .flatMap(each -> each.rights().stream())
            .reduce((first, last) -> last)
            .orElseThrow();
    boolean isConfined = rights.isolation() == Isolation.SANDBOX;
    Message sentence =
        main.info().kind() == PluginKind.LIBRARY
            ? TEXTS.message("install.library")
            : rights.describe();

    VBox details = details(controls, contents);
    Layouts.show(details, false);
    Button toggle =
        controls.button(
            TEXTS.message("details"), () -> Layouts.show(details, !details.isVisible()), "link");

    ModalDialog dialog =
        dialogs.titled(
            TEXTS.message(isUpdate ? "update.title" : "install.title", main.info().name()));
    AtomicBoolean yes = new AtomicBoolean();
    Runnable agree =
        () -> {
          yes.set(true);
          dialog.close();
        };
    Button cancel = dialogs.cancel(dialog);
    Button install =
        controls.button(TEXTS.message(isUpdate ? "update" : "install"), agree, "primary");
    dialog
        .width(560)
        .with(
            controls.paragraph(caption(main), "muted"),
            RightsControls.banner(controls, sentence, isConfined),
            Layouts.id("details", toggle),
            details)
        // A stray Enter must not give anything the player's rights.
        .focusing(isConfined ? install : cancel)
        .buttons(cancel, Layouts.id("agree", install))
        .whenClosed(() -> (yes.get() ? agreed : declined).run())
        .show();
  }

  private static Message caption(InspectedPlugin plugin) {
    Message caption = PluginRow.caption(plugin.info());
    return plugin
        .replaces()
        .map(old -> SetupLabels.joined(caption, TEXTS.message("update.replaces", old.version())))
        .orElse(caption);
  }

  private static VBox details(ControlFactory controls, List<InspectedPlugin> contents) {
    int last = contents.size() - 1;
    VBox details =
        Layouts.column(Spacing.MEDIUM, PluginDetails.of(controls, contents.get(last).info()));
    for (InspectedPlugin library : contents.subList(0, last)) {
      details
          .getChildren()
          .addAll(
              controls.label(TEXTS.message("install.with-library"), "heading"),
              PluginDetails.of(controls, library.info()));
    }
    return details;
  }
}
