package parlour.host.shell.plugins;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.core.catalogue.Catalogues;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Problem;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** The catalogues that the player added, and a field to add another. */
final class CataloguesCard {
  private static final Phrasebook TEXTS = Phrasebook.beside(CataloguesCard.class);

  private final Shell shell;
  private final Kit kit;
  private final Catalogues catalogues;
  private final Runnable onChange;
  private final VBox list = Layout.column(Space.SMALL);
  private final TextField address;
  private final Problem problem;

  CataloguesCard(Shell shell, Runnable onChange) {
    this.shell = shell;
    this.kit = shell.kit();
    this.catalogues = shell.services().catalogues();
    this.onChange = onChange;
    address = Layout.id("address", kit.field(TEXTS.message("catalogues.field")));
    problem = new Problem(kit);
  }

  void show() {
    Card card = shell.cards().titled(TEXTS.message("catalogues")).width(620);
    address.setOnAction(event -> add(address::clear));
    HBox entry =
        Layout.row(
            Space.SMALL,
            Layout.growing(address),
            kit.button(Icon.PLUS, TEXTS.message("catalogues.add"), () -> add(address::clear)));
    list();
    card.with(
            kit.paragraph(TEXTS.message("catalogues.about"), "muted"), list, entry, problem.view())
        .focusing(address)
        .buttons(kit.button(TEXTS.message("ok"), () -> finish(card), "primary"))
        .show();
  }

  private void list() {
    List<Node> lines = catalogues.added().stream().map(this::line).toList();
    Focus.keeping(list, () -> list.getChildren().setAll(lines));
    Layout.show(list, !lines.isEmpty());
  }

  private Node line(String added) {
    Runnable forget =
        () ->
            shell
                .errands()
                .run(
                    () -> {
                      catalogues.remove(added);
                      return added;
                    },
                    gone -> changed());
    return Layout.styled(
        Layout.row(
            Space.SMALL,
            Layout.growing(kit.paragraph(Message.plain(added))),
            kit.iconButton(Icon.TRASH, TEXTS.message("catalogues.forget", added), forget, "quiet")),
        "well");
  }

  /** An address that was typed and not yet added is meant to be. */
  private void finish(Card card) {
    if (address.getText().isBlank()) {
      card.close();
    } else {
      add(card::close);
    }
  }

  private void add(Runnable then) {
    String typed = address.getText();
    problem.clear();
    Waiting.on(
        shell,
        TEXTS.message("catalogues.reading"),
        progress -> {
          catalogues.add(typed, progress);
          return typed;
        },
        added -> {
          then.run();
          changed();
        },
        added -> changed(),
        problem::show);
  }

  private void changed() {
    list();
    onChange.run();
  }
}
