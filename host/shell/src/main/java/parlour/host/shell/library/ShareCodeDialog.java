package parlour.host.shell.library;

import javafx.scene.control.TextField;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.navigation.RouteResolver;

/** Asks for a share code, and deals the game that it names. */
final class ShareCodeDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(ShareCodeDialog.class);

  private ShareCodeDialog() {}

  static void show(Shell shell) {
    ControlFactory factory = shell.kit();
    ModalDialog dialog = shell.cards().titled(TEXTS.message("code"));
    TextField code = Layouts.id("code", factory.field(TEXTS.message("code.field")));
    FormErrorLabel label = new FormErrorLabel(factory);
    Runnable deal =
        () -> {
          String typed = code.getText();
          shell
              .errands()
              .run(
                  () -> RouteResolver.code(shell.services(), typed),
                  route -> dialog.closeAndRun(() -> shell.navigator().go(route)),
                  label::show);
        };
    code.setOnAction(event -> deal.run());
    code.textProperty().addListener((text, was, is) -> label.clear());
    dialog
        .with(factory.paragraph(TEXTS.message("code.about"), "muted"), code, label.view())
        .focusing(code)
        .buttons(
            shell.cards().cancel(dialog), factory.button(TEXTS.message("play"), deal, "primary"))
        .show();
  }
}
