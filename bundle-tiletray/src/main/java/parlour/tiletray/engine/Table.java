package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.api.Status;

/**
 * A game's whole state.
 *
 * @param board the layered tiles and the side piles
 * @param tray the picked tiles
 * @param shelf tiles that were set aside, all free; they close up when one is picked
 * @param props those not yet used
 * @param proven whether a shuffle looks for a position that can be won
 * @param proof a known way to win from here, or {@link Proof#NONE}
 * @param score the points so far
 * @param match set in the beat that shows a triple, and never in a saved state
 */
public record Table(
    Board board,
    Tray tray,
    List<Tile> shelf,
    List<Prop> props,
    boolean proven,
    Proof proof,
    int score,
    @Nullable Match match) {

  /** How many tiles are set aside, which is all that the shelf holds. */
  public static final int SHELF_SLOTS = 3;

  static Table opening(Board board, Tray tray, List<Tile> shelf, boolean proven) {
    return new Table(board, tray, shelf, List.of(Prop.values()), proven, Proof.NONE, 0, null);
  }

  /** Lost with a full tray or with nothing to pick, won with no tile left anywhere. */
  public Status status() {
    if (tray.room() == 0) {
      return Status.LOST;
    }
    if (tray.tiles().isEmpty() && tilesToPick() == 0) {
      return Status.WON;
    }
    return isStuck() ? Status.LOST : Status.PLAYING;
  }

  /** Whether every free tile is frozen or locked. */
  boolean isStuck() {
    return shelf.isEmpty() && !board.specialTiles().isEmpty() && board.pickable().isEmpty();
  }

  int tilesToPick() {
    return board.size() + shelf.size();
  }

  /** A tile of the board or the shelf goes to the tray, where it may be the third of its kind. */
  Table afterPicking(Tile tile) {
    Board rest = board.has(tile.id()) ? board.without(tile.id()) : board;
    List<Tile> shelved = shelf.stream().filter(other -> !other.equals(tile)).toList();
    Tray fuller = tray.with(tile);
    return new Table(rest, fuller, shelved, props, proven, proof, score, null);
  }

  Table showing(Match triple) {
    return new Table(board, tray, shelf, props, proven, proof, score, triple);
  }

  Table afterClearing(Match triple) {
    Tray emptier = tray.without(triple.kind());
    return new Table(board, emptier, shelf, props, proven, proof, score + triple.points(), null);
  }

  Table afterSettingAside() {
    List<Tile> held = tray.tiles();
    List<Tile> aside = List.copyOf(held.subList(0, SHELF_SLOTS));
    Tray emptier = new Tray(List.copyOf(held.subList(SHELF_SLOTS, held.size())));
    return new Table(board, emptier, aside, props, proven, proof.afterShelving(aside), score, null);
  }

  Table afterUsing(Prop prop) {
    List<Prop> unused = new ArrayList<>(props);
    unused.remove(prop);
    return new Table(board, tray, shelf, List.copyOf(unused), proven, proof, score, null);
  }

  /** Another board, of which nothing is proved yet. */
  Table with(Board redealt) {
    return new Table(redealt, tray, shelf, props, proven, Proof.NONE, score, null);
  }

  Table with(Proof way) {
    return new Table(board, tray, shelf, props, proven, way, score, null);
  }
}
