package parlour.host.shell.library;

import javafx.scene.control.TextField;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.RouteResolver;
import parlour.host.shell.tasks.BackgroundTasks;

/** Asks for a share code, and deals the game that it names. */
public final class ShareCodeDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(ShareCodeDialog.class);

  private final RouteResolver routes;
  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final Navigator navigator;

  public ShareCodeDialog(
      RouteResolver routes,
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      Navigator navigator) {
    this.routes = routes;
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.navigator = navigator;
  }

  void show() {

    ModalDialog dialog = dialogs.titled(TEXTS.message("code"));
    TextField code = Layouts.id("code", controls.field(TEXTS.message("code.field")));
    FormErrorLabel error = new FormErrorLabel(controls);
    Runnable deal =
        () -> {
          String typed = code.getText();
          tasks.run(
              () -> routes.code(typed),
              route -> dialog.closeAndRun(() -> navigator.go(route)),
              error::show);
        };
    code.setOnAction(event -> deal.run());
    code.textProperty().addListener((text, was, is) -> error.clear());
    dialog
        .with(controls.paragraph(TEXTS.message("code.about"), "muted"), code, error.view())
        .focusing(code)
        .buttons(dialogs.cancel(dialog), controls.button(TEXTS.message("play"), deal, "primary"))
        .show();
  }
}
