package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;

/** Starts a game from a typed {@link Diagram}, on the terms of the chosen mode or level. */
public final class Positions implements Notation<Game> {
  private static final int MIN_KINDS_SHOWN = 3;

  @Override
  public String write(Game game) {
    return Diagram.write(game.board());
  }

  @Override
  public Outcome<Game> read(String position, Setup setup) {
    try {
      Opening opening = Opening.of(setup);
      Board board = Diagram.readLayout(position, opening.layout().matchesSquares());
      requireAllowed(board, opening.terms().variant());
      Terms terms = fit(opening.terms(), board);
      if (terms.variant().hasSpecials() && !Swaps.exist(board)) {
        // A typed position comes with no dice, and must start the same way every time.
        board =
            Deal.revive(board, terms.kinds(), Dice.of(0))
                .orElseThrow(() -> new Refusal("setup.no-move"));
      }
      return Outcome.of(Referee.judge(terms, board, opening.tally()));
    } catch (Refusal refusal) {
      return refusal.outcome();
    }
  }

  private static void requireAllowed(Board board, Variant variant) throws Refusal {
    for (int cell = 0; cell < board.size(); cell++) {
      if (board.isGap(cell)) {
        throw Diagram.refusal("position.symbol", board, cell, '?');
      }
      boolean isGoal = board.jelly()[cell] > 0 || board.holds(cell, Piece.Type.KEY);
      if (isGoal && variant != Variant.ADVENTURE) {
        throw Refusal.at("position.adventure-only", board, cell);
      }
      if (!(board.isLoose(cell) && board.belt(cell) == Belt.NONE) && !variant.hasSpecials()) {
        throw Refusal.at("position.plain-only", board, cell);
      }
    }
    long shown = Arrays.stream(board.census()).filter(count -> count > 0).count();
    if (shown < MIN_KINDS_SHOWN) {
      throw new Refusal("position.kinds", shown, MIN_KINDS_SHOWN);
    }
  }

  /** The terms with room for every kind on the board, and with goals that the board can meet. */
  private static Terms fit(Terms terms, Board board) {
    int kinds = terms.kinds();
    for (Piece piece : board.pieces()) {
      kinds = Math.max(kinds, piece.kind() + 1);
    }
    List<Goal> goals = terms.goals().isEmpty() ? List.of() : goals(terms, board);
    return new Terms(terms.variant(), kinds, terms.pressure(), goals, terms.stars());
  }

  private static List<Goal> goals(Terms level, Board board) {
    List<Goal> goals = new ArrayList<>();
    for (Goal goal : level.goals()) {
      switch (goal.type()) {
        case SCORE, COLLECT -> goals.add(goal);
        case ICE, STONES -> goals.add(Goal.allOf(goal.type(), board));
        case JELLY, KEYS, MOSS, CRATES -> {} // These are goals wherever they appear.
      }
    }
    goals.add(Goal.allOf(Goal.Type.JELLY, board));
    goals.add(Goal.allOf(Goal.Type.KEYS, board));
    goals.add(Goal.allOf(Goal.Type.MOSS, board));
    goals.add(Goal.allOf(Goal.Type.CRATES, board));
    goals.removeIf(goal -> goal.target() == 0);
    return goals.isEmpty()
        ? List.of(new Goal(Goal.Type.SCORE, Piece.NO_KIND, level.stars().get(0)))
        : List.copyOf(goals);
  }
}
