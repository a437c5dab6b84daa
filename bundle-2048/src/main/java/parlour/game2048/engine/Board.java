package parlour.game2048.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.api.Dice;
import parlour.api.Setup;

/**
 * A game of 2048 at one moment.
 *
 * @param variant the mode
 * @param size the number of rows, and of columns
 * @param tiles in no particular order; two share a cell only in the picture of a slide
 * @param nextId the id of the next tile to appear
 * @param score the sum of all tiles made by merging
 * @param won whether the goal has just been reached, and the player has not yet gone on
 * @param lowerGoal the tile that wins, or null for the mode's own. A null is not saved, so a game
 *     that has neither this nor a limit is saved as it has always been.
 * @param slidesLeft what is left of a sprint's limit, or null in another mode
 */
public record Board(
    Variant variant,
    int size,
    List<Tile> tiles,
    int nextId,
    long score,
    boolean won,
    @Nullable Long lowerGoal,
    @Nullable Integer slidesLeft) {

  static Board opening(Setup setup, int size, List<Tile> tiles) {
    Variant variant = Variant.of(setup);
    boolean sprint = variant == Variant.SPRINT;
    long goal = !sprint && setup.isOn(Variant.FIT_GOAL) ? variant.goalFor(size) : variant.goal();
    return new Board(
        variant,
        size,
        List.copyOf(tiles),
        tiles.size(),
        0,
        false,
        goal < variant.goal() ? goal : null,
        sprint ? Sprint.SLIDES : null);
  }

  /** The tile that wins. */
  public long goal() {
    return lowerGoal == null ? variant.goal() : lowerGoal;
  }

  /** Whether the player may keep going after the win. */
  boolean goesOnAfterWin() {
    return variant == Variant.CLASSIC || lowerGoal != null;
  }

  boolean isOutOfSlides() {
    return slidesLeft != null && slidesLeft == 0;
  }

  Board withOneSlideSpent() {
    return slidesLeft == null
        ? this
        : new Board(variant, size, tiles, nextId, score, won, lowerGoal, slidesLeft - 1);
  }

  /** The value in each cell in reading order, with 0 for an empty one. */
  public long[] values() {
    long[] values = new long[size * size];
    for (Tile tile : tiles) {
      values[tile.cell()] = tile.value();
    }
    return values;
  }

  /** The value of the highest tile. */
  public long highest() {
    long present = 0;
    for (Tile tile : tiles) {
      present |= tile.value();
    }
    return Long.highestOneBit(present);
  }

  boolean isFull() {
    return tiles.size() == size * size;
  }

  Board withTiles(List<Tile> newTiles, long gain) {
    return new Board(variant, size, newTiles, nextId, score + gain, won, lowerGoal, slidesLeft);
  }

  Board withWon(boolean isWon) {
    return new Board(variant, size, tiles, nextId, score, isWon, lowerGoal, slidesLeft);
  }

  /** This board with a tile of a random value on a random empty cell. */
  Board spawn(Dice dice) {
    return spawn(dice.pick(variant.spawns()), dice);
  }

  /** This board with a tile of this value on a random empty cell. */
  Board spawn(long value, Dice dice) {
    List<Tile> more = new ArrayList<>(tiles.size() + 1);
    more.addAll(tiles);
    more.add(new Tile(nextId, emptyCell(dice.below(size * size - tiles.size())), value));
    return new Board(variant, size, more, nextId + 1, score, won, lowerGoal, slidesLeft);
  }

  private int emptyCell(int toSkip) {
    long empty = -1L; // One bit a cell: the largest board has 64.
    for (Tile tile : tiles) {
      empty &= ~(1L << tile.cell());
    }
    for (int skipped = 0; skipped < toSkip; skipped++) {
      empty -= Long.lowestOneBit(empty);
    }
    return Long.numberOfTrailingZeros(empty);
  }
}
