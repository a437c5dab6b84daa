package mygame;

import java.util.ArrayList;
import java.util.List;
import mygame.Board.Piece;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** Tap a group of two or more to clear it. Pure functions: all chance comes from the dice. */
final class Rules implements Engine<Board> {
  private static final int KINDS = 3;

  @Override
  public Class<Board> stateType() {
    return Board.class;
  }

  @Override
  public Outcome<Board> deal(Setup setup, Dice dice) {
    int size = setup.number("size");
    List<Piece> pieces = new ArrayList<>();
    for (Spot spot : Spot.grid(size, size)) {
      pieces.add(new Piece(pieces.size(), dice.below(KINDS), spot));
    }
    return Outcome.of(new Board(size, pieces, 0));
  }

  @Override
  public List<Move> moves(Board board) {
    return board.pieces().stream()
        .filter(piece -> hasMatch(board, piece))
        .<Move>map(piece -> new Move.Tap(piece.spot()))
        .toList();
  }

  @Override
  public Outcome<Board> play(Board board, Move move, Turn<Board> turn) {
    // Any move at all may arrive here, and those that moves() does not list must be refused.
    if (!(move instanceof Move.Tap tap) || !moves(board).contains(move)) {
      return Outcome.refuse("refused.no-group");
    }
    List<Piece> group = board.group(board.at(tap.spot()).orElseThrow());
    Board cleared = board.without(group, group.size() * (group.size() - 1));
    turn.beat("clear", () -> cleared); // A picture on the way: the group is gone, nothing fallen.
    return Outcome.of(cleared.settled());
  }

  @Override
  public Standing standing(Board board) {
    Status status =
        board.pieces().isEmpty()
            ? Status.WON
            : moves(board).isEmpty() ? Status.LOST : Status.PLAYING;
    return Standing.of(status, board.score());
  }

  private static boolean hasMatch(Board board, Piece piece) {
    return board.pieces().stream()
        .anyMatch(other -> other.kind() == piece.kind() && other.spot().isBeside(piece.spot()));
  }
}
