package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** Deals, types and plays games for the tests. */
public final class Games {
  public static final Rules RULES = new Rules();
  public static final Positions POSITIONS = new Positions();

  private Games() {}

  public static Setup setup(Variant variant) {
    return Modes.of(variant).defaults();
  }

  public static Setup level(int number) {
    return setup(Variant.ADVENTURE).with(Mode.LEVEL, number);
  }

  /** Every level, and the other modes at their default, smallest and largest. */
  public static Stream<Setup> everySetup() {
    return Stream.concat(
        IntStream.rangeClosed(1, Level.COUNT).mapToObj(Games::level),
        Stream.of(Variant.CLASSIC, Variant.FREE_SWAP, Variant.BLITZ)
            .map(Games::setup)
            .flatMap(
                setup ->
                    Stream.of(
                        setup,
                        setup.with("rows", 4).with("columns", 4).with("kinds", 8),
                        setup.with("rows", 12).with("columns", 12).with("kinds", 4),
                        setup.with("rows", 5).with("columns", 11))));
  }

  /** As {@link #everySetup}, with one level in eight. The last has every element. */
  public static Stream<Setup> someSetups() {
    return everySetup()
        .filter(setup -> !setup.options().containsKey(Mode.LEVEL) || setup.level() % 8 == 0);
  }

  public static Game deal(Setup setup, long seed) {
    return RULES.deal(setup, Dice.forDeal(seed)).state();
  }

  public static Game typed(Variant variant, String position) {
    return POSITIONS.read(position, setup(variant)).state();
  }

  public static Game play(Game game, Move move, long seed) {
    return RULES.play(game, move, Turn.unwatched(Dice.forMove(seed, game.tally().moves()))).state();
  }

  public static Game play(Game game, String move) {
    return play(game, Move.parse(move), 1);
  }

  /** The positions of a game of random moves, from the deal on. */
  public static List<Game> randomGame(Setup setup, long seed, int mostMoves) {
    Dice player = Dice.of(seed);
    Game game = deal(setup, seed);
    List<Game> positions = new ArrayList<>(List.of(game));
    while (game.status() == Status.PLAYING && positions.size() <= mostMoves) {
      game = play(game, player.pick(RULES.moves(game)), seed);
      positions.add(game);
    }
    return positions;
  }

  /** The same game with so many moves or seconds left. */
  static Game withLeft(Game game, int left) {
    Tally tally = Tally.opening(0, left);
    return Referee.judge(
        game.terms(),
        game.board(),
        game.tally().boosters() == null ? tally : tally.withAllBoosters());
  }

  static Text reason(Outcome<Game> outcome) {
    return ((Outcome.Refused<Game>) outcome).reason();
  }

  static Counter counter(Game game, String id) {
    return RULES.standing(game).counters().stream()
        .filter(counter -> counter.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
