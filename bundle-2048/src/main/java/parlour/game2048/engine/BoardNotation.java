package parlour.game2048.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;

/** Boards as people type them: {@code 2 0 2 0/0 0 0 0/0 4 0 0/0 0 0 8}. */
public final class BoardNotation implements Notation<Board> {
  /** A full board of these can merge into one tile, and the score still fits a long. */
  private static final long HIGHEST_TYPED = 1L << 53;

  private static final int LONGEST_QUOTE = 24;
  private static final Pattern ROW_BREAK = Pattern.compile("/|\\R");
  private static final Pattern WORD = Pattern.compile("[^\\s,]+");
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");

  @Override
  public String write(Board board) {
    long[] values = board.values();
    StringJoiner rows = new StringJoiner("/");
    for (int row = 0; row < board.size(); row++) {
      StringJoiner cells = new StringJoiner(" ");
      for (int column = 0; column < board.size(); column++) {
        cells.add(Long.toString(values[row * board.size() + column]));
      }
      rows.add(cells.toString());
    }
    return rows.toString();
  }

  @Override
  public Outcome<Board> read(String position, Setup setup) {
    List<List<String>> rows = rows(position);
    int size = rows.size();
    if (size < Variant.SMALLEST || size > Variant.LARGEST) {
      return Outcome.refuse("position.rows", size, Variant.SMALLEST, Variant.LARGEST);
    }
    List<Tile> tiles = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      if (rows.get(row).size() != size) {
        return Outcome.refuse("position.not-square", rows.get(row).size(), row + 1, size);
      }
      for (int column = 0; column < size; column++) {
        String word = rows.get(row).get(column);
        long value = NUMBER.matcher(word).matches() ? Long.parseLong(word) : -1;
        if (isTile(value)) {
          tiles.add(new Tile(tiles.size(), row * size + column, value));
        } else if (value != 0) {
          return Outcome.refuse("position.value", quote(word), row + 1, column + 1);
        }
      }
    }
    return tiles.isEmpty()
        ? Outcome.refuse("position.empty")
        : Outcome.of(Board.opening(setup, size, tiles));
  }

  private static List<List<String>> rows(String position) {
    return ROW_BREAK
        .splitAsStream(position)
        .map(row -> WORD.matcher(row).results().map(MatchResult::group).toList())
        .filter(words -> !words.isEmpty())
        .toList();
  }

  private static boolean isTile(long value) {
    return value >= 2 && value <= HIGHEST_TYPED && Long.bitCount(value) == 1;
  }

  private static String quote(String word) {
    return word.codePointCount(0, word.length()) <= LONGEST_QUOTE
        ? word
        : word.substring(0, word.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
  }
}
