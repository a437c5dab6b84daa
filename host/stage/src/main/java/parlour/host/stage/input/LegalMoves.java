package parlour.host.stage.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;

/** A position's listed moves, indexed for what input asks: what can be lifted, and to where. */
public final class LegalMoves {
  private static final Set<Look> SCENERY =
      Set.of(Surface.BOARD, Surface.CELL, Surface.TRAY, Surface.WALL, Look.invisible());

  private final Mode mode;
  private final Set<Move> listed;
  private final Map<Spot, List<Spot>> drags = new HashMap<>();
  private final Map<String, List<Spot>> aims = new HashMap<>();
  private final Set<Spot> swappable = new HashSet<>();

  public LegalMoves(Mode mode, List<Move> moves) {
    this.mode = mode;
    this.listed = new HashSet<>(moves);
    for (Move move : moves) {
      if (move instanceof Move.Drag drag) {
        drags.computeIfAbsent(drag.from(), from -> new ArrayList<>()).add(drag.to());
      } else if (move instanceof Move.UseAt use) {
        aims.computeIfAbsent(use.action(), action -> new ArrayList<>()).add(use.spot());
      } else if (move instanceof Move.Swap) {
        swappable.addAll(SpotIndex.namedBy(move));
      }
    }
  }

  Mode mode() {
    return mode;
  }

  boolean contains(Move move) {
    return listed.contains(move);
  }

  /**
   * Whether a sprite may be picked up. Finding a swap is the puzzle, and unlisted drags may be
   * legal, so in those modes anything lifts that is not plainly immovable.
   */
  boolean canLift(Sprite sprite) {
    Spot spot = SpotIndex.spot(sprite);
    boolean listDecides =
        !has(Gesture.SWAP_ANY) && !has(Gesture.SWAP_NEIGHBOURS) && listsAllDrags();
    boolean immovable =
        sprite.shades().contains(Shade.COVERED)
            || sprite.shades().contains(Shade.FIXED)
            || SCENERY.contains(sprite.look());
    return drags.containsKey(spot) || swappable.contains(spot) || (!listDecides && !immovable);
  }

  /** The spots that a drop from this one may snap to. */
  List<Spot> dropTargets(Spot from) {
    return listsAllDrags() ? drags.getOrDefault(from, List.of()) : List.of();
  }

  /** The drop targets, unless the mode offers no hints, and so may have secrets. */
  List<Spot> visibleDropTargets(Spot from) {
    return mode.offersHints() ? dropTargets(from) : List.of();
  }

  List<Spot> aimTargets(String action) {
    return aims.getOrDefault(action, List.of());
  }

  private boolean listsAllDrags() {
    return !mode.isPartlyListed(Gesture.DRAG);
  }

  private boolean has(Gesture gesture) {
    return mode.gestures().contains(gesture);
  }
}
