package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;

/** Chooses where the rockets of one volley go: each to where its blast does most for the goals. */
final class Homing {
  // What a blow to a cell is worth. One cell of a goal outweighs a whole blast of plain pieces.
  private static final int PIECE = 1;
  private static final int OBSTACLE = 10;
  private static final int WANTED_PIECE = 40;
  private static final int GOAL = 100;

  private final Board board;
  private final Dice dice;
  private final int[] worth;

  /** Rockets pass over the cells that are {@code struck}, which this wave cannot strike again. */
  Homing(Play play, boolean[] struck) {
    board = play.board;
    dice = play.dice;
    worth = new int[board.size()];
    Tally tally = play.scorer.tally();
    List<Goal> unmet =
        play.terms.goals().stream().filter(goal -> goal.missing(board, tally) > 0).toList();
    for (int cell = 0; cell < board.size(); cell++) {
      if (!struck[cell] && board.canBeStruck(cell)) {
        worth[cell] = board.isOpen(cell) ? PIECE : OBSTACLE;
        for (Goal goal : unmet) {
          worth[cell] += worthFor(goal, cell);
        }
      }
    }
  }

  /** The blast at its target. Later rockets leave what it covers alone. */
  Blast aim(Blast blast) {
    List<Integer> useful = board.cells(cell -> worth[cell] > 0);
    List<Blast> best = new ArrayList<>(List.of(blast.at(blast.cell())));
    int most = 0;
    for (int target : useful) {
      Blast there = blast.at(target);
      int sum = worth[target]; // The middle counts twice, so that a rocket lands on its target.
      for (int cell : useful) {
        sum += there.covers(board, cell) ? worth[cell] : 0;
      }
      if (sum > most) {
        most = sum;
        best.clear();
      }
      if (sum == most) {
        best.add(there);
      }
    }
    Blast chosen = dice.pick(best);
    useful.stream().filter(cell -> chosen.covers(board, cell)).forEach(cell -> worth[cell] = 0);
    return chosen;
  }

  private int worthFor(Goal goal, int cell) {
    return switch (goal.type()) {
      case SCORE -> 0;
      case COLLECT -> board.isOpen(cell) && board.kind(cell) == goal.kind() ? WANTED_PIECE : 0;
      case KEYS -> isUnderKey(cell) ? WANTED_PIECE : 0;
      case JELLY, ICE, STONES, MOSS, CRATES -> goal.type().inCell(board, cell) > 0 ? GOAL : 0;
    };
  }

  private boolean isUnderKey(int cell) {
    for (int above = cell - board.columns(); above >= 0; above -= board.columns()) {
      if (board.holds(above, Piece.Type.KEY)) {
        return true;
      }
    }
    return false;
  }
}
