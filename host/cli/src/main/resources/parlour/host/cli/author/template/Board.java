package mygame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Direction;
import parlour.api.Spot;

/** The whole state of a game. It never changes: a move makes a new one. */
public record Board(int size, List<Piece> pieces, int score) {
  /** A piece keeps its id as it falls, which is how Parlour knows to animate it. */
  public record Piece(int id, int kind, Spot spot) {}

  Optional<Piece> at(Spot spot) {
    return pieces.stream().filter(piece -> piece.spot().equals(spot)).findFirst();
  }

  /** This piece, and all of its kind that are joined to it. */
  List<Piece> group(Piece first) {
    List<Piece> group = new ArrayList<>(List.of(first));
    for (int i = 0; i < group.size(); i++) {
      for (Direction way : Direction.values()) {
        at(group.get(i).spot().next(way))
            .filter(other -> other.kind() == first.kind() && !group.contains(other))
            .ifPresent(group::add);
      }
    }
    return group;
  }

  Board without(List<Piece> group, int points) {
    List<Piece> rest = new ArrayList<>(pieces);
    rest.removeAll(group);
    return new Board(size, rest, score + points);
  }

  /** This board after the pieces have fallen, and the empty columns have closed up. */
  Board settled() {
    List<Piece> fallen = new ArrayList<>();
    int toColumn = 0;
    for (int column = 0; column < size; column++) {
      int toRow = size - 1;
      for (int row = size - 1; row >= 0; row--) {
        Optional<Piece> piece = at(Spot.of(row, column));
        if (piece.isPresent()) {
          fallen.add(new Piece(piece.get().id(), piece.get().kind(), Spot.of(toRow--, toColumn)));
        }
      }
      toColumn += toRow < size - 1 ? 1 : 0;
    }
    return new Board(size, fallen, score);
  }
}
