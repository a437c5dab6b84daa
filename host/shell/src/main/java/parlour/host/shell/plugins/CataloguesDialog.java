package parlour.host.shell.plugins;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.Catalogues;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.tasks.BackgroundTasks;

/** The catalogues that the player added, and a field to add another. */
final class CataloguesDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(CataloguesDialog.class);

  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final ControlFactory controls;
  private final Catalogues catalogues;
  private final Runnable onChange;
  private final VBox list = Layouts.column(Spacing.SMALL);
  private final TextField address;
  private final FormErrorLabel error;

  CataloguesDialog(
      Catalogues catalogues,
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      Runnable onChange) {
    this.catalogues = catalogues;
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;

    this.onChange = onChange;
    address = Layouts.id("address", controls.field(TEXTS.message("catalogues.field")));
    error = new FormErrorLabel(controls);
  }

  void show() {
    ModalDialog dialog = dialogs.titled(TEXTS.message("catalogues")).width(620);
    address.setOnAction(event -> add(address::clear));
    HBox entry =
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(address),
            controls.button(
                LineIcon.PLUS, TEXTS.message("catalogues.add"), () -> add(address::clear)));
    list();
    dialog
        .with(
            controls.paragraph(TEXTS.message("catalogues.about"), "muted"),
            list,
            entry,
            error.view())
        .focusing(address)
        .buttons(controls.button(TEXTS.message("ok"), () -> finish(dialog), "primary"))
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
            tasks.run(
                () -> {
                  catalogues.remove(added);
                  return added;
                },
                gone -> changed());
    return Layouts.styled(
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(controls.paragraph(Message.plain(added))),
            controls.iconButton(
                LineIcon.TRASH, TEXTS.message("catalogues.forget", added), forget, "quiet")),
        "well");
  }

  /** An address that was typed and not yet added is added, not dropped. */
  private void finish(ModalDialog dialog) {
    if (address.getText().isBlank()) {
      dialog.close();
    } else {
      add(dialog::close);
    }
  }

  private void add(Runnable then) {
    String typed = address.getText();
    error.clear();
    ProgressDialog.run(
        dialogs,
        tasks,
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
        error::show);
  }

  private void changed() {
    list();
    onChange.run();
  }
}
