package parlour.host.stage.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;

/** Makes moves of chosen spots, and holds what is half made: a selection, a stroke or an aim. */
final class MoveBuilder {
  private final InputTarget inputTarget;
  private LegalMoves legal = new LegalMoves(Mode.of("none", Gesture.TAP), List.of());
  private boolean enabled;
  private SpotIndex spots;
  private Scene indexed;
  // By key and not by spot, so that the choice stays with a piece that falls.
  private @Nullable String selected;
  private @Nullable StrokeBuilder stroke;
  private @Nullable String aimed;

  MoveBuilder(InputTarget inputTarget) {
    this.inputTarget = inputTarget;
    this.indexed = inputTarget.latest();
    this.spots = new SpotIndex(indexed);
  }

  void setEnabled(boolean enabled) {
    this.enabled = enabled;
    clear();
  }

  boolean isEnabled() {
    return enabled;
  }

  void setLegalMoves(LegalMoves legal) {
    this.legal = legal;
  }

  LegalMoves legal() {
    return legal;
  }

  boolean allows(Gesture gesture) {
    return enabled && legal.mode().gestures().contains(gesture);
  }

  boolean makesPairs() {
    return allowsFreeDrag() || allows(Gesture.SWAP_NEIGHBOURS);
  }

  /** Whether a sprite can be taken anywhere, and not only to a neighbour. */
  boolean allowsFreeDrag() {
    return allows(Gesture.DRAG) || allows(Gesture.SWAP_ANY);
  }

  boolean typesAtCursor() {
    return enabled && legal.mode().keypad().filter(Keypad::cursor).isPresent();
  }

  boolean namesSpots() {
    return aimed != null
        || makesPairs()
        || typesAtCursor()
        || allows(Gesture.TAP)
        || allows(Gesture.MARK)
        || allows(Gesture.STROKE);
  }

  boolean canLift(Sprite sprite) {
    return makesPairs() && legal.canLift(sprite);
  }

  boolean canTap(Sprite sprite) {
    Move tap = new Move.Tap(SpotIndex.spot(sprite));
    return allows(Gesture.TAP) && (legal.contains(tap) || legal.mode().isPartlyListed(Gesture.TAP));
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

  Optional<StrokeBuilder> stroke() {
    return Optional.ofNullable(stroke);
  }

  Optional<String> aimed() {
    return Optional.ofNullable(aimed);
  }

  void aim(String action) {
    clear();
    aimed = enabled ? action : null;
  }

  void clear() {
    selected = null;
    stroke = null;
    aimed = null;
  }

  /** A click or Enter. Where a spot can be tapped and also picked up, a legal tap comes first. */
  void choose(Sprite target) {
    Spot spot = SpotIndex.spot(target);
    if (aimed != null) {
      useAt(aimed, spot);
    } else if (selected().isPresent() || (canLift(target) && !canTap(target))) {
      pickUp(target);
    } else if (typesAtCursor() && !canTap(target)) {
      clear();
    } else if (allows(Gesture.TAP)) {
      play(new Move.Tap(spot));
    } else if (allows(Gesture.STROKE)) {
      play(new Move.Stroke(List.of(spot)));
    } else if (makesPairs()) {
      inputTarget.reject(target);
    } else {
      mark(target);
    }
  }

  /** Selects a spot, deselects it, or pairs it with the one that is selected. */
  void pickUp(Sprite target) {
    Optional<Sprite> first = selected();
    if (first.isPresent() && first.get().spot().equals(target.spot())) {
      clear();
    } else if (first.isPresent() && pair(first.get(), intended(first.get(), target))) {
      return;
    } else if (canLift(target)) {
      selected = target.key();
    } else {
      inputTarget.reject(target);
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
    play(moves.size() > 1 && !legal.contains(moves.get(0)) ? moves.get(1) : moves.get(0));
    return true;
  }

  /** Whether taking one sprite to another is a listed move. */
  boolean isLegalPair(Sprite from, Sprite to) {
    Spot first = SpotIndex.spot(from);
    Spot second = SpotIndex.spot(to);
    return legal.contains(new Move.Drag(first, second))
        || legal.contains(new Move.Swap(first, second));
  }

  /** Every sprite that a drop of this one may snap to. */
  List<Sprite> dropTargets(Sprite from) {
    return legal.dropTargets(SpotIndex.spot(from)).stream()
        .flatMap(spot -> spots().allAt(spot).stream())
        .toList();
  }

  void startStroke(Sprite first, boolean marking) {
    clear();
    stroke = new StrokeBuilder(first, legal.mode().hasStraightStrokes(), marking);
  }

  /** Plays the stroke that is being drawn. One of a single spot is a click. */
  void finishStroke() {
    stroke()
        .map(StrokeBuilder::move)
        .ifPresent(
            move -> {
              clear();
              if (move.path().size() > 1) {
                play(move);
              } else {
                spots()
                    .at(move.path().get(0))
                    .ifPresent(move.marking() ? this::mark : this::choose);
              }
            });
  }

  void play(Move move) {
    clear();
    inputTarget.play(move);
  }

  /** A miss is played too, so that the game says why, but the action stays aimed. */
  private void useAt(String action, Spot spot) {
    Move use = new Move.UseAt(action, spot);
    aimed = legal.contains(use) ? null : action;
    inputTarget.play(use);
  }

  private Sprite intended(Sprite from, Sprite chosen) {
    return isLegalPair(from, chosen)
        ? chosen
        : DropSnapping.under(chosen, dropTargets(from)).orElse(chosen);
  }
}
