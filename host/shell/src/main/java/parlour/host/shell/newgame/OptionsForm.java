package parlour.host.shell.newgame;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.host.base.kind.OptionKind;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.SetupLabels;

/** A control for each option of a mode. */
final class OptionsForm {
  private static final MessageBundle TEXTS = MessageBundle.beside(OptionsForm.class);

  static final double NAMES_WIDTH = 130;

  /** A range with more values than this gets a stepper in place of a button for each. */
  private static final int MAX_CHIPS = 8;

  private final InputFactory inputs;
  private final Game game;
  private final Mode mode;
  private final Map<String, Property<?>> values = new HashMap<>();
  private final List<Node> parts = new ArrayList<>();

  /** {@code first} holds the values at first; one that the game no longer offers is left out. */
  OptionsForm(ControlFactory controls, Game game, Mode mode, Setup first, int lastOpenLevel) {
    this.inputs = controls.inputs();
    this.game = game;
    this.mode = mode;
    LabelledForm form = new LabelledForm(controls, NAMES_WIDTH);
    for (Option option : mode.options()) {
      String value = first.options().getOrDefault(option.id(), option.defaultValue());
      boolean isLevel = mode.levels() > 0 && option.id().equals(Mode.LEVEL);
      Node control = isLevel ? level(option, first.level(), lastOpenLevel) : control(option, value);
      form.line(
          isLevel ? TEXTS.message("level") : SetupLabels.option(game, option),
          Layouts.id("option-" + option.id(), control));
    }
    if (form.getRowCount() > 0) {
      parts.add(form);
    }
  }

  List<Node> parts() {
    return parts;
  }

  Setup setup() {
    Map<String, String> options = new HashMap<>();
    values.forEach((id, value) -> options.put(id, value.getValue().toString()));
    return new Setup(mode.id(), options);
  }

  private Node level(Option option, int first, int lastOpen) {
    return inputs.stepper(
        register(option, first), 1, Math.max(first, lastOpen), TEXTS.message("level"));
  }

  private Node control(Option option, String first) {
    Message name = SetupLabels.option(game, option);
    return switch (OptionKind.of(option)) {
      case CHOICE -> choice((Option.Choice) option, first);
      case RANGE -> range((Option.Range) option, first, name);
      case TOGGLE -> inputs.toggle(register(option, Boolean.parseBoolean(first)), name);
    };
  }

  private Node choice(Option.Choice choice, String first) {
    Property<String> value =
        register(choice, choice.values().contains(first) ? first : choice.defaultValue());
    return inputs.choice(value, choice.values(), each -> SetupLabels.value(game, choice, each));
  }

  private Node range(Option.Range range, String first, Message name) {
    long wanted = first.matches("-?\\d{1,10}") ? Long.parseLong(first) : range.initial();
    Property<Integer> value =
        register(range, (int) Math.max(range.min(), Math.min(range.max(), wanted)));
    return (long) range.max() - range.min() < MAX_CHIPS
        ? inputs.choice(
            value,
            IntStream.rangeClosed(range.min(), range.max()).boxed().toList(),
            each -> SetupLabels.value(game, range, each.toString()))
        : inputs.stepper(value, range.min(), range.max(), name);
  }

  private <T> Property<T> register(Option option, T first) {
    Property<T> value = new SimpleObjectProperty<>(first);
    values.put(option.id(), value);
    return value;
  }
}
