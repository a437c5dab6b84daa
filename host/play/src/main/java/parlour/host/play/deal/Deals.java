package parlour.host.play.deal;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import parlour.api.DailySetup;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.Setup;
import parlour.host.base.kind.OptionKind;
import parlour.host.base.settings.Setting;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.runtime.LevelPack;

/** Checks what was asked for against what a game declares, and deals it. */
public final class Deals {
  private static final MessageBundle TEXTS = MessageBundle.beside(Deals.class);
  private static final int MAX_POSITION_LENGTH = 65_536;

  /** Random seeds stay small, which keeps share codes short and seeds easy to type. */
  private static final int RANDOM_SEEDS = 1 << 30;

  private Deals() {}

  /**
   * Fills in the defaults of a request that may name a pack, which it waits for if that is loading.
   *
   * @throws UserFacingException naming the pack, mode, option or value that the game does not have
   */
  public static Deal validate(Games games, Game game, DealRequest request) {
    return request
        .pack()
        .map(id -> games.requirePack(game, id))
        .map(found -> validate(game, request, found.id(), found.pack()))
        .orElseGet(() -> validate(game, request));
  }

  /**
   * Fills in the defaults of a request that names no pack. No game code runs.
   *
   * @throws UserFacingException naming the mode, option or value that the game does not have
   */
  public static Deal validate(Game game, DealRequest dealRequest) {
    if (dealRequest.pack().isPresent()) {
      throw new IllegalArgumentException("A request for a pack needs the installed packs");
    }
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

  /**
   * Like {@link #validate(Game, DealRequest)}, for a level of a pack. Option {@code level} counts
   * from 1 in the pack.
   *
   * @param id the pack's id
   * @throws UserFacingException also if the pack has no such level, or has a problem with it
   */
  public static Deal validate(Game game, DealRequest request, String id, Pack pack) {
    Mode mode = packMode(game);
    if (request.mode().isPresent() && !mode(game, request.mode().get()).equals(mode)) {
      throw TEXTS.error("pack.mode", game.name(), mode.id());
    }
    if (request.position().isPresent()) {
      throw TEXTS.error("pack.position");
    }
    Map<String, String> options = new LinkedHashMap<>();
    request.options().forEach((option, value) -> options.put(normalise(option), value));
    String asked = Objects.requireNonNullElse(options.remove(Mode.LEVEL), "1");
    int number =
        (int) number(new Option.Range(Mode.LEVEL, 1, pack.levels().size(), 1), normalise(asked));
    PackLevel level = pack.levels().get(number - 1);
    if (level.problem().isPresent()) {
      throw TEXTS.error(
          "pack.bad-level",
          Integer.toString(number),
          id,
          Integer.toString(level.line()),
          game.texts().message(level.problem().get()));
    }
    Deal plain =
        validate(
            game,
            new DealRequest(Optional.of(mode.id()), options, request.seed(), Optional.empty()));
    return new Deal(
        game.id(),
        plain.setup(),
        plain.seed(),
        Optional.empty(),
        Optional.empty(),
        false,
        Optional.of(new DealtLevel(id, number, level.title(), level.text())));
  }

  /** A fresh deal of a pack's level, with the window's options. */
  public static Deal ofLevel(Game game, LevelPack pack, int level) {
    return validate(
        game,
        DealRequest.of(packMode(game).windowDefaults().with(Mode.LEVEL, level)),
        pack.id(),
        pack.pack());
  }

  /**
   * The mode that a game plays packs in.
   *
   * @throws UserFacingException if it takes none
   */
  public static Mode packMode(Game game) {
    return mode(
        game,
        game.description()
            .packFormat()
            .orElseThrow(() -> TEXTS.error("pack.none", game.name()))
            .mode());
  }

  /** The deal that everyone gets on this date: what the game declares, or else its first mode. */
  public static Deal daily(Game game, LocalDate date) {
    Dice dice = Dice.forMove(game.id().hashCode(), date.toEpochDay());
    long seed = dice.below(RANDOM_SEEDS);
    Optional<DailySetup> declared = game.info().daily(date);
    Setup setup =
        declared
            .map(daily -> setupOn(date, daily, game))
            .orElseGet(() -> defaultDaily(game.info().modes().get(0), dice));
    return new Deal(
        game.id(),
        setup,
        seed,
        Optional.empty(),
        Optional.of(date),
        declared.isPresent(),
        Optional.empty());
  }

  /** Whether a stored setup has a value in range for each option of the mode that it names. */
  public static boolean fits(Mode mode, Setup setup) {
    try {
      mode.options().stream()
          .filter(option -> setup.options().containsKey(option.id()))
          .forEach(option -> value(option, setup.choice(option.id())));
      return true;
    } catch (UserFacingException outOfRange) {
      return false;
    }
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

  private static Setup setupOn(LocalDate date, DailySetup daily, Game game) {
    long day = ChronoUnit.DAYS.between(daily.firstDay(), date);
    Setup setup = daily.setups().get(Math.floorMod(day, daily.setups().size()));
    return Setups.completed(mode(game, setup.mode()), setup);
  }

  private static Setup defaultDaily(Mode mode, Dice dice) {
    return mode.levels() == 0
        ? mode.defaults()
        : mode.defaults().with(Mode.LEVEL, 1 + dice.below(mode.levels()));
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
        typed.length() > MAX_POSITION_LENGTH ? typed : trim(TypedText.normalise(typed));
    if (position.length() > MAX_POSITION_LENGTH) {
      throw TEXTS.error("deal.long-position", MAX_POSITION_LENGTH);
    }
    return position;
  }

  /** Drops blank lines at both ends. The first row keeps its indent, which may place its cells. */
  private static String trim(String position) {
    int firstMark = position.length() - position.stripLeading().length();
    return position.substring(position.lastIndexOf('\n', firstMark) + 1).stripTrailing();
  }

  private static String normalise(String typed) {
    return TypedText.normalise(typed).strip().toLowerCase(Locale.ROOT);
  }
}
