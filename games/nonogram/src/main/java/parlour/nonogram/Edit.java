package parlour.nonogram;

import java.util.List;
import java.util.Optional;
import parlour.api.Move;
import parlour.api.Spot;

/**
 * What a click or a stroke does: some squares become one thing.
 *
 * @param square {@link Sheet#BLANK}, {@link Sheet#PAINTED} or {@link Sheet#CROSSED}
 */
record Edit(List<Spot> spots, char square) {

  /** A click as a stroke of one square; none for another kind of move, or one off the sheet. */
  static Optional<Move.Stroke> asStroke(Sheet sheet, Move move) {
    Optional<Move.Stroke> stroke = Optional.empty();
    if (move instanceof Move.Stroke drawn) {
      stroke = Optional.of(drawn);
    } else if (move instanceof Move.Tap tap) {
      stroke = Optional.of(new Move.Stroke(List.of(tap.spot()), false));
    } else if (move instanceof Move.Mark mark) {
      stroke = Optional.of(new Move.Stroke(List.of(mark.spot()), true));
    }
    return stroke.filter(
        drawn ->
            drawn.path().stream().allMatch(spot -> spot.isOnGrid(sheet.height(), sheet.width())));
  }

  /**
   * A stroke fills the blank squares on its path. With no blank on it, it erases what it would have
   * drawn, and failing that it draws over the other kind.
   */
  static Edit of(Sheet sheet, Move.Stroke stroke) {
    char drawn = stroke.marking() == sheet.crossing() ? Sheet.PAINTED : Sheet.CROSSED;
    List<Spot> path = stroke.path().stream().distinct().toList();
    List<Spot> blank = path.stream().filter(spot -> sheet.at(spot) == Sheet.BLANK).toList();
    List<Spot> same = path.stream().filter(spot -> sheet.at(spot) == drawn).toList();
    if (!blank.isEmpty()) {
      return new Edit(blank, drawn);
    }
    return same.isEmpty() ? new Edit(path, drawn) : new Edit(same, Sheet.BLANK);
  }

  /** The move that makes this edit, where none of its squares is what it should become. */
  Move move(Sheet sheet) {
    boolean marking = (square == Sheet.CROSSED) != sheet.crossing();
    if (spots.size() > 1) {
      return new Move.Stroke(spots, marking);
    }
    return marking ? new Move.Mark(spots.get(0)) : new Move.Tap(spots.get(0));
  }
}
