package parlour.host.base.kind;

import parlour.api.Option;

/** The kinds of {@link Option}, for switches that must miss none. */
public enum OptionKind {
  RANGE(Option.Range.class),
  TOGGLE(Option.Toggle.class),
  CHOICE(Option.Choice.class);

  private static final OptionKind[] ALL = values();

  private final Class<? extends Option> type;

  OptionKind(Class<? extends Option> type) {
    this.type = type;
  }

  /** The kind of an option. */
  public static OptionKind of(Option option) {
    for (OptionKind kind : ALL) {
      if (kind.type.isInstance(option)) {
        return kind;
      }
    }
    throw new AssertionError(option);
  }

  Class<?> type() {
    return type;
  }
}
