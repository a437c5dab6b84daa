package parlour.game2048.advisor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.game2048.engine.Variant;

/**
 * Teaches the {@link Network} by self-play, with temporal-coherence learning: each weight learns
 * fast while its errors point one way, and settles once they cancel out. The same number of games
 * always gives the same weights. Arguments: the mode, the number of games, and the file to write.
 */
final class Trainer {
  private static final Direction[] DIRECTIONS = Direction.values();

  private static final int SHORT_GAME = 20;
  private static final int REPORT_EVERY = 10_000;

  // For each weight, side by side so that they share a cache line: its value, the sum of its
  // errors, and the sum of their sizes.
  private final float[] cells = new float[3 * Patterns.WEIGHTS];
  private final int[] found = new int[Patterns.PER_BOARD];
  private final long[] slid = new long[1 << 16];
  private final int[] gains = new int[slid.length];
  private final Dice dice = Dice.of(2048);
  private final int[] spawnPowers;

  /** How much of a later move's error is handed back to the move before it. */
  private final float lambda;

  /**
   * Whether a game starts in the middle of the one before, until one is short. Without looking
   * ahead, ore seldom gets to the late boards that the advisor's search meets in every game.
   */
  private final boolean restarts;

  private long nextStart;

  Trainer(Variant variant) {
    lambda = variant == Variant.ORE ? 0.1f : 0.5f;
    restarts = variant == Variant.ORE;
    // Highest first: the order decides which tile a roll gives, and so the weights.
    spawnPowers =
        variant.spawns().stream()
            .sorted(Comparator.reverseOrder())
            .mapToInt(Integer::numberOfTrailingZeros)
            .toArray();
  }

  public static void main(String[] arguments) throws IOException {
    Trainer trainer = new Trainer(Variant.valueOf(arguments[0].toUpperCase(Locale.ROOT)));
    long points = 0;
    for (int game = 1; game <= Integer.parseInt(arguments[1]); game++) {
      points += trainer.playAndLearn();
      if (game % REPORT_EVERY == 0) {
        System.out.println(game + " games, mean score " + points / REPORT_EVERY);
        points = 0;
      }
    }
    trainer.network().write(Files.newOutputStream(Path.of(arguments[2])));
  }

  /** Plays one game without looking ahead, learns from it last move first, and gives its score. */
  long playAndLearn() {
    int moves = 0;
    for (long board = spawn(nextStart == 0 ? spawn(0) : nextStart); choose(board, moves); moves++) {
      board = spawn(slid[moves]);
    }
    nextStart = restarts && moves > SHORT_GAME ? slid[moves / 2] : 0;
    long score = 0;
    float target = 0;
    for (int move = moves - 1; move >= 0; move--) {
      float guess = learn(slid[move], target);
      target = gains[move] + lambda * target + (1 - lambda) * guess;
      score += gains[move];
    }
    return score;
  }

  Network network() {
    short[] weights = new short[Patterns.WEIGHTS];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) Math.round(cells[3 * i] / Network.UNIT);
    }
    return new Network(weights);
  }

  private boolean choose(long board, int move) {
    float best = Float.NEGATIVE_INFINITY;
    for (Direction direction : DIRECTIONS) {
      long next = Bitboard.slide(board, direction);
      if (next != board) {
        int gain = Bitboard.gain(board, direction);
        float worth = gain + value(next);
        if (worth > best) {
          best = worth;
          slid[move] = next;
          gains[move] = gain;
        }
      }
    }
    return best > Float.NEGATIVE_INFINITY;
  }

  /** Moves the guess for a board towards a target, and gives the new guess. */
  private float learn(long board, float target) {
    float error = (target - value(board)) / Patterns.PER_BOARD;
    float guess = 0;
    for (int weight : found) {
      int at = 3 * weight;
      float coherence = cells[at + 2] == 0 ? 1 : Math.abs(cells[at + 1]) / cells[at + 2];
      cells[at] += coherence * error;
      cells[at + 1] += error;
      cells[at + 2] += Math.abs(error);
      guess += cells[at];
    }
    return guess;
  }

  private float value(long board) {
    Patterns.find(board, found);
    float sum = 0;
    for (int weight : found) {
      sum += cells[3 * weight];
    }
    return sum;
  }

  private long spawn(long board) {
    return Bitboard.spawn(board, spawnPowers[dice.below(spawnPowers.length)], (char) dice.bits());
  }
}
