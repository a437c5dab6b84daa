package parlour.api;

import java.util.List;

/**
 * A setting chosen before a game, labelled by the text {@code option.ID}. The host builds the form,
 * checks the values, and hands them to the engine in a {@link Setup}.
 */
public sealed interface Option {
  /** A whole number from {@code min} to {@code max}; read it with {@link Setup#number}. */
  static Option range(String id, int min, int max, int initial) {
    return new Range(id, min, max, initial);
  }

  /** On or off; read it with {@link Setup#isOn}. */
  static Option toggle(String id, boolean initial) {
    return new Toggle(id, initial);
  }

  /** One of some ids; read it with {@link Setup#choice}. */
  static Option choice(String id, List<String> values, String initial) {
    return new Choice(id, values, initial);
  }

  /** The name in {@code --set ID=VALUE}. */
  String id();

  /** The value when the player chooses none, as a {@link Setup} holds it. */
  String defaultValue();

  /** See {@link Option#range}. */
  record Range(String id, int min, int max, int initial) implements Option {
    public Range {
      Ids.require("an option", id);
      if (initial < min || initial > max) {
        throw new IllegalArgumentException(
            "Option " + id + " starts at " + initial + ", outside " + min + " to " + max);
      }
    }

    @Override
    public String defaultValue() {
      return Integer.toString(initial);
    }
  }

  /** See {@link Option#toggle}. */
  record Toggle(String id, boolean initial) implements Option {
    public Toggle {
      Ids.require("an option", id);
    }

    @Override
    public String defaultValue() {
      return Boolean.toString(initial);
    }
  }

  /** See {@link Option#choice}. */
  record Choice(String id, List<String> values, String initial) implements Option {
    public Choice {
      Ids.require("an option", id);
      if (!values.contains(initial)) {
        throw new IllegalArgumentException(
            "Option " + id + " starts at " + initial + ", not one of " + values);
      }
      values.forEach(value -> Ids.require("a choice", value));
      values = Ids.requireDistinct("choices", values, value -> value);
    }

    @Override
    public String defaultValue() {
      return initial;
    }
  }
}
