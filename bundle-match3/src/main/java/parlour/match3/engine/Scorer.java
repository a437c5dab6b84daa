package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link Tally} while a move is worked out. */
final class Scorer {
  private static final int RECENT_CLEARS = 6;

  // Points in the modes with specials. A piece's are multiplied by the number of its wave.
  private static final int PIECE = 10;
  private static final int DEAREST_WAVE = 10;
  private static final int OBSTACLE = 30;
  private static final int KEY = 300;
  private static final int SPARE_MOVE = 200;

  private final Terms terms;
  private final long peak;
  private final long[] cleared;
  private final int[] clearedInWave = new int[Terms.MAX_KINDS];
  private final List<Tally.Clear> recent;
  private long score;
  private int moves;
  private int left;
  private int combo;
  private int bestCombo;
  private int keys;
  private @Nullable List<Booster> boosters;

  Scorer(Terms terms, Tally tally) {
    this.terms = terms;
    peak = tally.peak();
    cleared = tally.cleared().clone();
    recent = new ArrayList<>(tally.recent());
    score = tally.score();
    moves = tally.moves();
    left = tally.left();
    combo = tally.combo();
    bestCombo = tally.bestCombo();
    keys = tally.keys();
    boosters = tally.boosters();
  }

  void swapped() {
    score -= terms.cost(moves);
    moves++;
    combo = 0;
    if (terms.variant() == Variant.ADVENTURE) {
      left--;
    }
  }

  void boosterUsed(Booster used) {
    boosters = Objects.requireNonNull(boosters).stream().filter(other -> other != used).toList();
    combo = 0;
    left += used == Booster.MORE_MOVES ? Booster.EXTRA_MOVES : 0;
  }

  void secondPassed() {
    left--;
  }

  void spareMoveSpent() {
    left--;
    score += SPARE_MOVE;
  }

  void comboReached(int length) {
    combo = length;
    bestCombo = Math.max(bestCombo, length);
  }

  void pieceCleared(Piece piece, int wave) {
    score += terms.variant().hasSpecials() ? PIECE * Math.min(wave, DEAREST_WAVE) : 1;
    if (piece.hasKind()) {
      cleared[piece.kind()]++;
      clearedInWave[piece.kind()]++;
    }
  }

  void specialMade(Piece.Type type) {
    score +=
        switch (type) {
          case COLOUR_BOMB -> 150;
          case BOMB -> 100;
          default -> 50;
        };
  }

  /** Counts one blow to jelly or an obstacle. */
  void obstacleHit() {
    score += OBSTACLE;
  }

  void keyDelivered() {
    keys++;
    score += KEY;
  }

  void waveEnded() {
    for (int kind = 0; kind < clearedInWave.length; kind++) {
      if (clearedInWave[kind] > 0) {
        if (recent.size() == RECENT_CLEARS) {
          recent.remove(RECENT_CLEARS - 1);
        }
        recent.add(0, new Tally.Clear(kind, clearedInWave[kind], moves));
        clearedInWave[kind] = 0;
      }
    }
  }

  long score() {
    return score;
  }

  int left() {
    return left;
  }

  int keys() {
    return keys;
  }

  Tally tally() {
    return new Tally(
        score,
        Math.max(peak, score),
        moves,
        left,
        combo,
        bestCombo,
        cleared.clone(),
        keys,
        List.copyOf(recent),
        boosters);
  }
}
