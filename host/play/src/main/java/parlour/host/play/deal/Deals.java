package parlour.host.play.deal;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.host.base.kind.OptionKind;
import parlour.host.base.settings.Setting;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;

/** Checks what was asked for against what a game declares, and deals it. */
public final class Deals {
  private static final MessageBundle TEXTS = MessageBundle.beside(Deals.class);
  private static final int MAX_POSITION_LENGTH = 65_536;

  /** Random seeds stay small, which keeps share codes short and seeds easy to type. */
  private static final int RANDOM_SEEDS = 1 << 30;

  private Deals() {}

  /**
   * Fills in the defaults of a request. No game code runs.
   *
   * @throws UserFacingException naming the mode, option or value that the game does not have
   */
  public static Deal validate(Game game, DealRequest dealRequest) {
    Mode mode = dealRequest.mode().map(id -> mode(game, id)).orElse(game.info().modes().get(0));
    Setup setup = mode.defaults();
    for (Map.Entry<String, String> asked : dealRequest.options().entrySet()) {
      Option option = option(mode, normalise(asked.getKey()));
      setup = setup.with(option.id(), value(option, normalise(asked.getValue())));
    }
    long seed =
        dealRequest.seed().orElseGet(() -> ThreadLocalRandom.current().nextInt(RANDOM_SEEDS));
    return new Deal(
        game.id(),
        setup,
        seed,
        dealRequest.position().map(typed -> position(game, typed)),
        Optional.empty());
  }

  /** The deal that everyone gets on this date: the first mode, as it comes. */
  public static Deal daily(Game game, LocalDate date) {
    Dice dice = Dice.forMove(game.id().hashCode(), date.toEpochDay());
    long seed = dice.below(RANDOM_SEEDS);
    Mode mode = game.info().modes().get(0);
    Setup setup =
        mode.levels() == 0
            ? mode.defaults()
            : mode.defaults().with(Mode.LEVEL, 1 + dice.below(mode.levels()));
    return new Deal(game.id(), setup, seed, Optional.empty(), Optional.of(date));
  }

  /**
   * The mode that a person named.
   *
   * @throws UserFacingException listing the game's modes
   */
  public static Mode mode(Game game, String typed) {
    List<String> known = game.info().modes().stream().map(Mode::id).toList();
    return game.info()
        .mode(normalise(typed))
        .orElseThrow(() -> TEXTS.error("deal.mode", game.name(), typed, known));
  }

  private static Option option(Mode mode, String id) {
    List<String> known = mode.options().stream().map(Option::id).toList();
    if (!known.contains(id)) {
      throw TEXTS.error(known.isEmpty() ? "deal.no-options" : "deal.option", mode.id(), id, known);
    }
    return mode.options().get(known.indexOf(id));
  }

  private static Object value(Option option, String typed) {
    return switch (OptionKind.of(option)) {
      case RANGE -> number((Option.Range) option, typed);
      case CHOICE -> choice((Option.Choice) option, typed);
      case TOGGLE ->
          Setting.parseBoolean(typed)
              .orElseThrow(() -> TEXTS.error("deal.toggle", option.id(), typed));
    };
  }

  private static long number(Option.Range range, String typed) {
    return Optional.of(typed)
        .filter(number -> number.matches("[-+]?\\d{1,10}(\\.0*)?"))
        .map(number -> Long.parseLong(number.replaceAll("\\..*", "")))
        .filter(number -> number >= range.min() && number <= range.max())
        .orElseThrow(() -> TEXTS.error("deal.range", range.id(), typed, range.min(), range.max()));
  }

  private static String choice(Option.Choice choice, String typed) {
    if (!choice.values().contains(typed)) {
      throw TEXTS.error("deal.choice", choice.id(), typed, choice.values());
    }
    return typed;
  }

  private static String position(Game game, String typed) {
    if (!game.hasNotation()) {
      throw TEXTS.error("deal.no-notation", game.name());
    }
    String position =
        typed.length() > MAX_POSITION_LENGTH ? typed : TypedText.normalise(typed).strip();
    if (position.length() > MAX_POSITION_LENGTH) {
      throw TEXTS.error("deal.long-position", MAX_POSITION_LENGTH);
    }
    return position;
  }

  private static String normalise(String typed) {
    return TypedText.normalise(typed).strip().toLowerCase(Locale.ROOT);
  }
}
