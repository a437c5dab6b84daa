package parlour.nonogram;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Action;
import parlour.api.ActionState;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** Any square may be painted or crossed out. The game is won when every clue is met. */
final class Rules implements Engine<Sheet> {
  static final Action CROSSING = Action.inBar("crossing", 'x').withIcon(SheetScene.CROSS);

  @Override
  public Class<Sheet> stateType() {
    return Sheet.class;
  }

  @Override
  public Outcome<Sheet> deal(Setup setup, Dice dice) {
    return Outcome.of(
        setup.mode().equals(Nonogram.PICTURES)
            ? Pictures.ALL.get(setup.level() - 1)
            : Sheet.of(Generator.deal(setup.number(Nonogram.SIZE), dice), ""));
  }

  /** Every click, and as examples of strokes, each whole row. */
  @Override
  public List<Move> moves(Sheet sheet) {
    if (isWon(sheet)) {
      return List.of();
    }
    List<Spot> spots = sheet.spots();
    List<Move> moves = new ArrayList<>();
    spots.forEach(spot -> moves.add(new Move.Tap(spot)));
    spots.forEach(spot -> moves.add(new Move.Mark(spot)));
    for (int start = 0; start < spots.size(); start += sheet.width()) {
      moves.add(new Move.Stroke(spots.subList(start, start + sheet.width())));
    }
    moves.add(CROSSING.move());
    return moves;
  }

  @Override
  public Outcome<Sheet> play(Sheet sheet, Move move, Turn<Sheet> turn) {
    if (isWon(sheet)) {
      return Outcome.refuse("refused.solved");
    } else if (move.equals(CROSSING.move())) {
      return Outcome.of(sheet.withCrossing(!sheet.crossing()));
    }
    Optional<Edit> edit = Edit.asStroke(sheet, move).map(stroke -> Edit.of(sheet, stroke));
    if (edit.isEmpty()) {
      return Outcome.refuse("refused.square");
    }
    Sheet next = sheet.with(edit.get().spots(), edit.get().square());
    if (!next.lines().stream().allMatch(Line::isMet)) {
      return Outcome.of(next);
    }
    turn.beat("finish", () -> next);
    turn.beat("reveal", () -> next.with(Sheet.View.COLOURS));
    return Outcome.of(next.with(Sheet.View.FRAMED));
  }

  @Override
  public Standing standing(Sheet sheet) {
    long met = sheet.lines().stream().filter(Line::isMet).count();
    Standing standing =
        Standing.of(isWon(sheet) ? Status.WON : Status.PLAYING, met)
            .withCounters(Counter.of("lines", met).withTarget(sheet.width() + sheet.height()))
            .withActions(ActionState.toggle(CROSSING.id(), sheet.crossing()));
    if (!isWon(sheet)) {
      return standing;
    }
    Text slips = Text.of(sheet.slips() == 0 ? "won.clean" : "won.slips", sheet.slips());
    return standing
        .withStars(sheet.slips() == 0 ? 3 : sheet.slips() <= 3 ? 2 : 1)
        .withReason(
            sheet.name().isEmpty()
                ? slips
                : Text.of("won.picture", Text.of("picture." + sheet.name()), slips));
  }

  static boolean isWon(Sheet sheet) {
    return sheet.view() == Sheet.View.FRAMED;
  }
}
