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
import parlour.host.core.game.Game;
import parlour.host.core.records.Ledger;
import parlour.host.core.text.Message;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Form;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;

/** A control for each option of a mode. */
final class OptionsForm {
  static final double NAMES_WIDTH = 130;

  /** A range with more values than this gets a stepper in place of a button for each. */
  private static final int MOST_CHIPS = 8;

  private final Inputs inputs;
  private final Game game;
  private final Mode mode;
  private final Map<String, Property<?>> values = new HashMap<>();
  private final List<Node> parts = new ArrayList<>();

  /** {@code first} holds the values at first; one that the game no longer offers is left out. */
  OptionsForm(Shell shell, Game game, Mode mode, Setup first, Ledger ledger) {
    this.inputs = shell.inputs();
    this.game = game;
    this.mode = mode;
    Form form = new Form(shell.kit(), NAMES_WIDTH);
    for (Option option : mode.options()) {
      String value = first.options().getOrDefault(option.id(), option.defaultValue());
      if (mode.levels() > 0 && option.id().equals(Mode.LEVEL)) {
        Property<Integer> level = keep(option, LevelPicker.nextToPlay(mode, ledger));
        parts.add(new LevelPicker(shell.kit(), game, mode, ledger, level).view());
      } else {
        form.line(
            Setups.option(game, option),
            Layout.id("option-" + option.id(), control(option, value)));
      }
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

  private Node control(Option option, String first) {
    Message name = Setups.option(game, option);
    if (option instanceof Option.Choice choice) {
      Property<String> value =
          keep(option, choice.values().contains(first) ? first : choice.defaultValue());
      return inputs.choice(value, choice.values(), each -> Setups.value(game, option, each));
    } else if (option instanceof Option.Range range) {
      long wanted = first.matches("-?\\d{1,10}") ? Long.parseLong(first) : range.initial();
      Property<Integer> value =
          keep(option, (int) Math.max(range.min(), Math.min(range.max(), wanted)));
      return (long) range.max() - range.min() < MOST_CHIPS
          ? inputs.choice(
              value,
              IntStream.rangeClosed(range.min(), range.max()).boxed().toList(),
              each -> Setups.value(game, option, each.toString()))
          : inputs.stepper(value, range.min(), range.max(), name);
    }
    return inputs.toggle(keep(option, Boolean.parseBoolean(first)), name);
  }

  private <T> Property<T> keep(Option option, T first) {
    Property<T> value = new SimpleObjectProperty<>(first);
    values.put(option.id(), value);
    return value;
  }
}
