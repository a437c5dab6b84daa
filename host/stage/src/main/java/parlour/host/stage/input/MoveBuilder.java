package parlour.host.stage.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;

/** Makes moves of chosen spots, and remembers the first of a pair. */
final class MoveBuilder {
  private final InputTarget inputTarget;
  private Set<Gesture> gestures = Set.of();
  private SpotIndex spots;
  private Scene indexed;
  // By key and not by spot, so that the choice stays with a piece that falls.
  private @Nullable String selected;

  MoveBuilder(InputTarget inputTarget) {
    this.inputTarget = inputTarget;
    this.indexed = inputTarget.latest();
    this.spots = new SpotIndex(indexed);
  }

  void allow(Set<Gesture> gestures) {
    this.gestures = gestures;
    clear();
  }

  boolean allows(Gesture gesture) {
    return gestures.contains(gesture);
  }

  boolean makesPairs() {
    return allowsFreeDrag() || allows(Gesture.SWAP_NEIGHBOURS);
  }

  /** Whether a sprite can be taken anywhere, and not only to a neighbour. */
  boolean allowsFreeDrag() {
    return allows(Gesture.DRAG) || allows(Gesture.SWAP_ANY);
  }

  boolean namesSpots() {
    return makesPairs() || allows(Gesture.TAP) || allows(Gesture.MARK);
  }

  SpotIndex spots() {
    if (!indexed.equals(inputTarget.latest())) {
      indexed = inputTarget.latest();
      spots = new SpotIndex(indexed);
    }
    return spots;
  }

  Optional<Sprite> selected() {
    return spots().withKey(selected);
  }

  void clear() {
    selected = null;
  }

  /** A click or Enter. Where a spot can be tapped and also picked up, a legal tap comes first. */
  void choose(Sprite target) {
    Move tap = new Move.Tap(SpotIndex.spot(target));
    if (allows(Gesture.TAP)
        && selected().isEmpty()
        && (!makesPairs() || inputTarget.isLegal(tap))) {
      play(tap);
    } else if (makesPairs()) {
      pickUp(target);
    } else {
      mark(target);
    }
  }

  /** Selects a spot, deselects it, or pairs it with the one that is selected. */
  void pickUp(Sprite target) {
    Optional<Sprite> first = selected();
    if (first.isPresent() && first.get().spot().equals(target.spot())) {
      clear();
    } else if (first.isEmpty() || !pair(first.get(), target)) {
      selected = target.key();
    }
  }

  void mark(Sprite target) {
    if (allows(Gesture.MARK)) {
      play(new Move.Mark(SpotIndex.spot(target)));
    }
  }

  /** Plays the move that takes one spot to another, and tells whether the mode has one. */
  boolean pair(Sprite from, Sprite to) {
    Spot first = SpotIndex.spot(from);
    Spot second = SpotIndex.spot(to);
    List<Move> moves = new ArrayList<>();
    if (allows(Gesture.DRAG)) {
      moves.add(new Move.Drag(first, second));
    }
    if (allows(Gesture.SWAP_ANY) || (allows(Gesture.SWAP_NEIGHBOURS) && first.isBeside(second))) {
      moves.add(new Move.Swap(first, second));
    }
    if (moves.isEmpty() || first.equals(second)) {
      return false;
    }
    play(moves.size() > 1 && !inputTarget.isLegal(moves.get(0)) ? moves.get(1) : moves.get(0));
    return true;
  }

  void play(Move move) {
    clear();
    inputTarget.play(move);
  }
}
