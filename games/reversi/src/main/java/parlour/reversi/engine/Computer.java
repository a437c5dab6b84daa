package parlour.reversi.engine;

import parlour.api.Dice;

/** The computer's strengths. Each is bounded by steps, so a seed always gives the same game. */
public enum Computer {
  /** Plays almost at random, and likes to turn many discs, as beginners do. */
  BEGINNER(1, 2_000, 150),
  CASUAL(1, 200, 0),
  STRONG(3, 60, 0),
  EXPERT(64, 15, 0);

  private static final long MAX_POSITIONS = 60_000;

  private final int depth;
  private final int noise;
  private final int greed;

  /**
   * A square's worth gets up to {@code noise} by chance, and {@code greed} for each disc turned.
   */
  Computer(int depth, int noise, int greed) {
    this.depth = depth;
    this.noise = noise;
    this.greed = greed;
  }

  /** The computer of a strength from 1. */
  public static Computer of(int strength) {
    return values()[strength - 1];
  }

  /** The square that it plays in a game that is not over. */
  public long choose(Board board, Dice dice) {
    return new Search(positions -> positions >= MAX_POSITIONS)
        .best(
            board,
            depth,
            square -> dice.below(noise) + greed * Long.bitCount(board.trappedBy(square)))
        .square();
  }
}
