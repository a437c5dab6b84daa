package parlour.game2048;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Turn;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.BoardNotation;
import parlour.game2048.engine.Rules;
import parlour.game2048.engine.Variant;

/** Boards for tests, typed or reached by seeded random play. */
public final class Boards {
  public static final Rules RULES = new Rules();
  public static final BoardNotation NOTATION = new BoardNotation();

  private Boards() {}

  public static Board classic(String position) {
    return NOTATION.read(position, Variant.CLASSIC.mode().defaults()).state();
  }

  public static Board ore(String position) {
    return NOTATION.read(position, Variant.ORE.mode().defaults()).state();
  }

  public static Board deal(Variant variant, int size, long seed) {
    return RULES.deal(variant.mode().defaults().with("size", size), Dice.forDeal(seed)).state();
  }

  public static Outcome<Board> play(Board board, String move) {
    return RULES.play(board, Move.parse(move), Turn.unwatched(Dice.of(1)));
  }

  /** Every board of a random game, from the deal to the end or to this many moves. */
  public static List<Board> randomGame(Variant variant, int size, long seed, int mostMoves) {
    Dice player = Dice.of(seed);
    Board board = deal(variant, size, seed);
    List<Board> boards = new ArrayList<>(List.of(board));
    for (int turn = 0; turn < mostMoves && !RULES.moves(board).isEmpty(); turn++) {
      Move move = player.pick(RULES.moves(board));
      board = RULES.play(board, move, Turn.unwatched(Dice.forMove(seed, turn))).state();
      boards.add(board);
    }
    return boards;
  }

  /** Boards of every size, in both modes that have sizes. */
  public static List<Board> assorted() {
    List<Board> boards = new ArrayList<>();
    for (Variant variant : List.of(Variant.CLASSIC, Variant.ORE)) {
      for (int size = 3; size <= 8; size++) {
        boards.addAll(randomGame(variant, size, size, 150));
      }
    }
    return boards;
  }
}
