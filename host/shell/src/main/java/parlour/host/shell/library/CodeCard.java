package parlour.host.shell.library;

import javafx.scene.control.TextField;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Problem;
import parlour.host.shell.frame.Requests;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;

/** Asks for a share code, and deals the game that it names. */
final class CodeCard {
  private static final Phrasebook TEXTS = Phrasebook.beside(CodeCard.class);

  private CodeCard() {}

  static void show(Shell shell) {
    Kit kit = shell.kit();
    Card card = shell.cards().titled(TEXTS.message("code"));
    TextField code = Layout.id("code", kit.field(TEXTS.message("code.field")));
    Problem problem = new Problem(kit);
    Runnable deal =
        () -> {
          String typed = code.getText();
          shell
              .errands()
              .run(
                  () -> Requests.code(shell.services(), typed),
                  place -> card.leadTo(() -> shell.navigator().go(place)),
                  problem::show);
        };
    code.setOnAction(event -> deal.run());
    code.textProperty().addListener((text, was, is) -> problem.clear());
    card.with(kit.paragraph(TEXTS.message("code.about"), "muted"), code, problem.view())
        .focusing(code)
        .buttons(shell.cards().cancel(card), kit.button(TEXTS.message("play"), deal, "primary"))
        .show();
  }
}
