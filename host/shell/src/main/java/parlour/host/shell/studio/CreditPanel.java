package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import parlour.host.art.Credit;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.base.text.Message;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;

/** The draft's name, description and credit. */
final class CreditPanel {
  private final ControlFactory controls;
  private final DraftHistory history;
  private final LabelledForm form;

  CreditPanel(ControlFactory controls, DraftHistory history) {
    this.controls = controls;
    this.history = history;
    this.form = new LabelledForm(controls, 104);
    field(
        "name",
        draft -> draft.name().in(controls.language().getValue()),
        (draft, text) -> text.isEmpty() ? draft : draft.withName(Message.plain(text)));
    field(
        "about",
        draft -> draft.about().in(controls.language().getValue()),
        (draft, text) -> draft.withAbout(Message.plain(text)));
    credit(
        "author",
        Credit::author,
        (old, text) -> new Credit(text, old.license(), old.homepage(), old.documents()));
    credit(
        "license",
        Credit::license,
        (old, text) -> new Credit(old.author(), text, old.homepage(), old.documents()));
    credit(
        "homepage",
        Credit::homepage,
        (old, text) -> new Credit(old.author(), old.license(), text, old.documents()));
  }

  Node view() {
    return Layouts.column(
        Spacing.MEDIUM,
        form,
        controls.paragraph(TEXTS.message("credit.about"), "caption", "muted"));
  }

  private void credit(
      String key, Function<Credit, String> get, BiFunction<Credit, String, Credit> set) {
    field(
        key,
        draft -> get.apply(draft.credit()),
        (draft, text) -> draft.withCredit(set.apply(draft.credit(), text)));
  }

  private void field(
      String key,
      Function<ThemeDraft, String> get,
      BiFunction<ThemeDraft, String, ThemeDraft> set) {
    TextField field = Layouts.id("theme-" + key, controls.field(TEXTS.message(key)));
    // While it has the focus the field is ahead of the draft, and must not be set back.
    Runnable show =
        () -> {
          if (!field.isFocused() && !history.busy().getValue()) {
            field.setText(get.apply(history.draft()));
          }
        };
    history.busy().subscribe(busy -> show.run());
    field.focusedProperty().subscribe(show);
    field
        .textProperty()
        .subscribe(
            (was, text) -> {
              if (field.isFocused() || !text.equals(get.apply(history.draft()))) {
                history.edit(key, draft -> set.apply(draft, text.strip()));
              }
            });
    form.line(TEXTS.message(key), field);
  }
}
