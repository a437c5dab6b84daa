package parlour.reversi.engine;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;

/** Eight rows of {@code X}, {@code O} and dots, split by slashes, and then the side to move. */
public final class Positions implements Notation<Match> {
  private static final String BLACK = "xb*#●";
  private static final String WHITE = "ow0○";
  private static final String EMPTY = ".-_+·";
  private static final int SQUARES = Squares.SIZE * Squares.SIZE;

  @Override
  public String write(Match match) {
    Board board = match.board();
    StringBuilder text = new StringBuilder();
    for (Spot spot : Spot.grid(Squares.SIZE, Squares.SIZE)) {
      long square = Squares.at(spot);
      text.append(spot.column() == 0 && spot.row() > 0 ? "/" : "")
          .append((board.black() & square) != 0 ? 'X' : (board.white() & square) != 0 ? 'O' : '.');
    }
    return text + (board.toMove() == Side.BLACK ? " X" : " O");
  }

  @Override
  public Outcome<Match> read(String position, Setup setup) {
    String plain =
        position
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\S\\r\\n]|[,;:]", "")
            .replaceAll("to(move|play)", "")
            .replaceAll("black|dark", "x")
            .replaceAll("white|light", "o");
    List<String> rows =
        Stream.of(plain.split("[/|\\r\\n]", -1)).filter(row -> !row.isEmpty()).toList();
    String signs = String.join("", rows);
    OptionalInt unknown =
        signs.codePoints().filter(sign -> (BLACK + WHITE + EMPTY).indexOf(sign) < 0).findFirst();
    if (unknown.isPresent()) {
      return Outcome.refuse("position.sign", Character.toString(unknown.getAsInt()));
    }
    // All 64 squares may stand in one line. The last row may have the side to move after it.
    for (int row = 0; rows.size() > 2 && row < Math.min(rows.size(), Squares.SIZE); row++) {
      int length = rows.get(row).length();
      if (length != Squares.SIZE && !(row == Squares.SIZE - 1 && length == Squares.SIZE + 1)) {
        return Outcome.refuse("position.row", row + 1, length);
      }
    }
    if (signs.length() != SQUARES && signs.length() != SQUARES + 1) {
      return Outcome.refuse("position.size", signs.length());
    }
    char side = signs.length() > SQUARES ? signs.charAt(SQUARES) : 'x';
    if (EMPTY.indexOf(side) >= 0) {
      return Outcome.refuse("position.side");
    }
    Side toMove = BLACK.indexOf(side) >= 0 ? Side.BLACK : Side.WHITE;
    return Outcome.of(
        Rules.start(setup, Board.of(squares(signs, BLACK), squares(signs, WHITE), toMove)));
  }

  private static long squares(String signs, String wanted) {
    long squares = 0;
    for (int index = 0; index < SQUARES; index++) {
      squares |= wanted.indexOf(signs.charAt(index)) >= 0 ? 1L << index : 0;
    }
    return squares;
  }
}
