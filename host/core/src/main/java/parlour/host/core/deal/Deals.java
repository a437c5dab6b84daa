package parlour.host.core.deal;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.host.core.game.Game;
import parlour.host.core.game.Rules;
import parlour.host.core.settings.Setting;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.TypedText;

/** Checks what was asked for against what a game declares, and deals it. */
public final class Deals {
  private static final Phrasebook TEXTS = Phrasebook.beside(Deals.class);
  private static final int LONGEST_POSITION = 65_536;

  /** Random seeds stay small, which keeps share codes short and seeds easy to type. */
  private static final int RANDOM_SEEDS = 1 << 30;

  private Deals() {}

  /**
   * Fills in the defaults of a wish. No game code runs.
   *
   * @throws Refusal naming the mode, option or value that the game does not have
   */
  public static Deal grant(Game game, Wish wish) {
    Mode mode = wish.mode().map(id -> mode(game, id)).orElse(game.info().modes().get(0));
    Setup setup = mode.defaults();
    for (Map.Entry<String, String> asked : wish.options().entrySet()) {
      Option option = option(mode, tidy(asked.getKey()));
      setup = setup.with(option.id(), value(option, tidy(asked.getValue())));
    }
    long seed = wish.seed().orElseGet(() -> ThreadLocalRandom.current().nextInt(RANDOM_SEEDS));
    return new Deal(
        game.id(),
        setup,
        seed,
        wish.position().map(typed -> position(game, typed)),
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
   * @throws Refusal listing the game's modes
   */
  public static Mode mode(Game game, String typed) {
    List<String> known = game.info().modes().stream().map(Mode::id).toList();
    return game.info()
        .mode(tidy(typed))
        .orElseThrow(() -> TEXTS.refusal("deal.mode", game.name(), typed, known));
  }

  /**
   * The state that a deal starts in. This runs game code, so call it under the game's guard.
   *
   * @throws Refusal with the game's reason
   */
  public static <S> S opening(Game game, Rules<S> rules, Deal deal) {
    Outcome<S> outcome =
        deal.position().isPresent()
            ? rules
                .notation()
                .orElseThrow(() -> TEXTS.refusal("deal.no-notation", game.name()))
                .read(deal.position().get(), deal.setup())
            : rules.engine().deal(deal.setup(), Dice.forDeal(deal.seed()));
    if (outcome instanceof Outcome.Refused<S> refused) {
      throw new Refusal(game.texts().message(refused.reason()));
    }
    return outcome.state();
  }

  private static Option option(Mode mode, String id) {
    List<String> known = mode.options().stream().map(Option::id).toList();
    if (!known.contains(id)) {
      throw TEXTS.refusal(
          known.isEmpty() ? "deal.no-options" : "deal.option", mode.id(), id, known);
    }
    return mode.options().get(known.indexOf(id));
  }

  private static Object value(Option option, String typed) {
    if (option instanceof Option.Range range) {
      return Optional.of(typed)
          .filter(number -> number.matches("[-+]?\\d{1,10}(\\.0*)?"))
          .map(number -> Long.parseLong(number.replaceAll("\\..*", "")))
          .filter(number -> number >= range.min() && number <= range.max())
          .orElseThrow(
              () -> TEXTS.refusal("deal.range", range.id(), typed, range.min(), range.max()));
    } else if (option instanceof Option.Choice choice) {
      if (!choice.values().contains(typed)) {
        throw TEXTS.refusal("deal.choice", choice.id(), typed, choice.values());
      }
      return typed;
    }
    return Setting.truth(typed).orElseThrow(() -> TEXTS.refusal("deal.toggle", option.id(), typed));
  }

  private static String position(Game game, String typed) {
    if (!game.hasNotation()) {
      throw TEXTS.refusal("deal.no-notation", game.name());
    }
    String position = typed.length() > LONGEST_POSITION ? typed : TypedText.plain(typed).strip();
    if (position.length() > LONGEST_POSITION) {
      throw TEXTS.refusal("deal.long-position", LONGEST_POSITION);
    }
    return position;
  }

  private static String tidy(String typed) {
    return TypedText.plain(typed).strip().toLowerCase(Locale.ROOT);
  }
}
