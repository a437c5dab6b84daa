package parlour.sokoban;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.SolutionNotation;
import parlour.api.Text;

/** Solutions as players share them: l, u, r and d for steps, in capitals for pushes. */
final class Lurd implements SolutionNotation<Warehouse> {
  private static final int MAX_STEPS = 100_000;

  /** In the order of {@link Direction}. */
  private static final String LETTERS = "lrud";

  @Override
  public String write(Warehouse start, List<Move> moves) {
    StringBuilder text = new StringBuilder();
    Warehouse now = start;
    for (Move move : moves) {
      for (Direction step : Rules.steps(now, move).state()) {
        if (!now.isSolved()) {
          char letter = LETTERS.charAt(Room.DIRECTIONS.indexOf(step));
          text.append(now.wouldPush(step) ? Character.toUpperCase(letter) : letter);
          now = now.afterStep(step);
        }
      }
    }
    return text.toString();
  }

  /** Takes either letter case for either kind of step, run lengths, and any white space. */
  @Override
  public Outcome<List<Move>> read(Warehouse state, String text) {
    try {
      String compact = text.replaceAll("[\\s\\h]", "");
      return play(state, RunLength.expand(compact, MAX_STEPS, Text.of("lurd.too-long", MAX_STEPS)));
    } catch (BadInputException e) {
      return e.refusal();
    }
  }

  private static Outcome<List<Move>> play(Warehouse start, String letters) {
    List<Move> moves = new ArrayList<>();
    Warehouse now = start;
    for (int i = 0; i < letters.length() && !now.isSolved(); i++) {
      int index = LETTERS.indexOf(Character.toLowerCase(letters.charAt(i)));
      if (index < 0) {
        return Outcome.refuse("lurd.letter", i + 1, Character.toString(letters.codePointAt(i)));
      }
      Direction step = Room.DIRECTIONS.get(index);
      if (!now.canStep(step)) {
        return Outcome.refuse("lurd.blocked", i + 1, letters.charAt(i));
      }
      moves.add(new Move.Slide(step));
      now = now.afterStep(step);
    }
    return moves.isEmpty()
        ? Outcome.refuse(start.isSolved() ? "refused.won" : "lurd.empty")
        : Outcome.of(moves);
  }
}
