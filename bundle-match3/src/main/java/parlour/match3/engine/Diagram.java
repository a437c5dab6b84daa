package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A board as text: rows split by {@code /}, and each cell a symbol followed by its marks.
 *
 * <pre>
 * a to h  a piece    *  a colour bomb    -  marks a row stripe       ^  marks ice
 * .       a hole     !  a rocket         |  marks a column stripe    ~  marks a layer of jelly
 * &amp;       a key      #  a stone          +  marks a bomb
 * 1 to 3  a crate    %  a boulder        &lt; &gt; n v  mark a belt to the left, right, up or down
 * &#64;       moss
 * </pre>
 *
 * <p>In a level's layout, {@code ?} is a piece to be dealt.
 */
final class Diagram {

  private static final String MARKS = "-|+^~<>nv";
  private static final int DEEPEST_JELLY = 2;

  private Diagram() {}

  static String write(Board board) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < board.size(); cell++) {
      text.append(cell > 0 && board.column(cell) == 0 ? "/" : "")
          .append(
              switch (board.terrain()[cell]) {
                case OPEN -> write(board.piece(cell));
                case ICE -> write(board.piece(cell)) + "^";
                case HOLE -> ".";
                case STONE -> "#";
                case BOULDER -> "%";
                case MOSS -> "@";
                case CRATE_1, CRATE_2, CRATE_3 ->
                    Integer.toString(board.terrain()[cell].crateLayers());
              })
          .append("~".repeat(board.jelly()[cell]))
          .append(board.belt(cell).mark());
    }
    return text.toString();
  }

  private static String write(Piece piece) {
    return switch (piece.type()) {
      case PLAIN -> letter(piece.kind());
      case ROW_STRIPE -> letter(piece.kind()) + "-";
      case COLUMN_STRIPE -> letter(piece.kind()) + "|";
      case BOMB -> letter(piece.kind()) + "+";
      case COLOUR_BOMB -> "*";
      case KEY -> "&";
      case ROCKET -> "!";
      case NONE, LIT_BOMB, LIT_PAIR -> "?";
    };
  }

  static String letter(int kind) {
    return Character.toString('a' + kind);
  }

  /**
   * Reads a still board, which may have gaps.
   *
   * @param squares whether four alike in a square clear on it
   */
  static Board readLayout(String text, boolean squares) throws Refusal {
    List<List<String>> rows = new ArrayList<>();
    for (String line : text.toLowerCase(Locale.ROOT).split("/|\\R", -1)) {
      List<String> cells = cells(line);
      if (!cells.isEmpty()) {
        rows.add(cells);
      }
    }
    int columns = rows.isEmpty() ? 0 : rows.get(0).size();
    for (int row = 1; row < rows.size(); row++) {
      if (rows.get(row).size() != columns) {
        throw new Refusal("position.ragged", row + 1, rows.get(row).size(), columns);
      }
    }
    Board board = Board.empty(side("setup.rows", rows.size()), side("setup.columns", columns));
    Belt[] belts = new Belt[board.size()];
    Arrays.fill(belts, Belt.NONE);
    for (int cell = 0; cell < board.size(); cell++) {
      place(board, belts, cell, rows.get(board.row(cell)).get(board.column(cell)));
    }
    if (Arrays.stream(belts).anyMatch(belt -> belt != Belt.NONE)) {
      board = board.withBelts(belts);
      Conveyors.requireSeparate(board);
    }
    if (squares) {
      board = board.withSquares();
    }
    requireStill(board);
    return board;
  }

  private static int side(String key, int length) throws Refusal {
    return Refusal.unlessWithin(key, length, Line.SHORTEST, Board.LONGEST_SIDE);
  }

  /** Splits a row into cells, each a symbol with its marks. */
  private static List<String> cells(String row) {
    List<StringBuilder> cells = new ArrayList<>();
    for (int symbol : row.codePoints().filter(c -> !isPadding(c)).toArray()) {
      if (cells.isEmpty() || MARKS.indexOf(symbol) < 0) {
        cells.add(new StringBuilder());
      }
      cells.get(cells.size() - 1).appendCodePoint(symbol);
    }
    return cells.stream().map(StringBuilder::toString).toList();
  }

  private static boolean isPadding(int symbol) {
    return symbol == ','
        || Character.isWhitespace(symbol)
        || Character.isSpaceChar(symbol)
        || Character.getType(symbol) == Character.FORMAT;
  }

  private static void place(Board board, Belt[] belts, int cell, String text) throws Refusal {
    int symbol = text.codePointAt(0);
    switch (symbol) {
      case '?' -> {}
      case '.' -> board.terrain()[cell] = Terrain.HOLE;
      case '#' -> board.terrain()[cell] = Terrain.STONE;
      case '%' -> board.terrain()[cell] = Terrain.BOULDER;
      case '@' -> board.terrain()[cell] = Terrain.MOSS;
      case '1' -> board.terrain()[cell] = Terrain.CRATE_1;
      case '2' -> board.terrain()[cell] = Terrain.CRATE_2;
      case '3' -> board.terrain()[cell] = Terrain.CRATE_3;
      case '!' -> board.put(cell, new Piece(cell + 1, Piece.Type.ROCKET, Piece.NO_KIND));
      case '*' -> board.put(cell, new Piece(cell + 1, Piece.Type.COLOUR_BOMB, Piece.NO_KIND));
      case '&' -> board.put(cell, new Piece(cell + 1, Piece.Type.KEY, Piece.NO_KIND));
      default -> {
        if (symbol < 'a' || symbol >= 'a' + Terms.MAX_KINDS) {
          throw refusal("position.symbol", board, cell, symbol);
        }
        board.put(cell, new Piece(cell + 1, Piece.Type.PLAIN, symbol - 'a'));
      }
    }
    for (int index = 1; index < text.length(); index++) {
      if (!mark(board, belts, cell, text.charAt(index))) {
        throw refusal("position.mark", board, cell, text.charAt(index));
      }
    }
  }

  /** Applies a mark, and says whether it belongs there. */
  private static boolean mark(Board board, Belt[] belts, int cell, char mark) {
    Piece piece = board.piece(cell);
    Terrain terrain = board.terrain()[cell];
    switch (mark) {
      case '~' -> {
        board.jelly()[cell]++;
        return terrain != Terrain.HOLE && board.jelly()[cell] <= DEEPEST_JELLY;
      }
      case '^' -> {
        board.terrain()[cell] = Terrain.ICE;
        return terrain == Terrain.OPEN
            && piece.type() != Piece.Type.KEY
            && belts[cell] == Belt.NONE;
      }
      case '<', '>', 'n', 'v' -> {
        boolean isFirst = belts[cell] == Belt.NONE;
        belts[cell] = Belt.withMark(mark);
        return isFirst && terrain == Terrain.OPEN;
      }
      case '-' -> board.put(cell, piece.as(Piece.Type.ROW_STRIPE));
      case '|' -> board.put(cell, piece.as(Piece.Type.COLUMN_STRIPE));
      default -> board.put(cell, piece.as(Piece.Type.BOMB));
    }
    return piece.type() == Piece.Type.PLAIN;
  }

  private static void requireStill(Board board) throws Refusal {
    List<Line> lines = Line.findAll(board);
    if (!lines.isEmpty()) {
      Line line = lines.get(0);
      throw Refusal.at(line.isRow() ? "position.row" : "position.column", board, line.start());
    }
    if (board.matchesSquares() && !Squares.sides(board).isEmpty()) {
      throw Refusal.at("position.square", board, Squares.sides(board).get(0).start());
    }
    for (int column = 0; column < board.columns(); column++) {
      int exit = board.exit(column);
      if (exit != Board.NOWHERE && board.holds(exit, Piece.Type.KEY)) {
        throw Refusal.at("position.key-out", board, exit);
      }
    }
  }

  static Refusal refusal(String key, Board board, int cell, int symbol) {
    return new Refusal(
        key, board.row(cell) + 1, board.column(cell) + 1, Character.toString(symbol));
  }
}
