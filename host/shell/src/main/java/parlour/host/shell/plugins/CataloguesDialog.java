package parlour.host.shell.plugins;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.Catalogues;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.focus.Focus;

/** The catalogues that the player added, and a field to add another. */
final class CataloguesDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(CataloguesDialog.class);

  private final Shell shell;
  private final ControlFactory factory;
  private final Catalogues catalogues;
  private final Runnable onChange;
  private final VBox list = Layouts.column(Spacing.SMALL);
  private final TextField address;
  private final FormErrorLabel label;

  CataloguesDialog(Shell shell, Runnable onChange) {
    this.shell = shell;
    this.factory = shell.kit();
    this.catalogues = shell.services().catalogues();
    this.onChange = onChange;
    address = Layouts.id("address", factory.field(TEXTS.message("catalogues.field")));
    label = new FormErrorLabel(factory);
  }

  void show() {
    ModalDialog dialog = shell.cards().titled(TEXTS.message("catalogues")).width(620);
    address.setOnAction(event -> add(address::clear));
    HBox entry =
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(address),
            factory.button(
                LineIcon.PLUS, TEXTS.message("catalogues.add"), () -> add(address::clear)));
    list();
    dialog
        .with(
            factory.paragraph(TEXTS.message("catalogues.about"), "muted"),
            list,
            entry,
            label.view())
        .focusing(address)
        .buttons(factory.button(TEXTS.message("ok"), () -> finish(dialog), "primary"))
        .show();
  }

  private void list() {
    List<Node> lines = catalogues.added().stream().map(this::line).toList();
    Focus.keepDuring(list, () -> list.getChildren().setAll(lines));
    Layouts.show(list, !lines.isEmpty());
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
    return Layouts.styled(
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(factory.paragraph(Message.plain(added))),
            factory.iconButton(
                LineIcon.TRASH, TEXTS.message("catalogues.forget", added), forget, "quiet")),
        "well");
  }

  /** An address that was typed and not yet added is meant to be. */
  private void finish(ModalDialog dialog) {
    if (address.getText().isBlank()) {
      dialog.close();
    } else {
      add(dialog::close);
    }
  }

  private void add(Runnable then) {
    String typed = address.getText();
    label.clear();
    ProgressDialog.run(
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
        label::show);
  }

  private void changed() {
    list();
    onChange.run();
  }
}
