package parlour.sokoban;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Tells the rows of a board from the text around it. */
final class BoardLines {
  private static final String RUN_LENGTH = "0123456789()|";

  /** A row with this many slips still belongs to its board, which is then refused for them. */
  private static final int MAX_SLIPS = 2;

  /** The other symbols for a player or a box, which mean less: a heading could hold them too. */
  private static final Pattern RARER_CONTENTS =
      Pattern.compile("[-#_.* \\dbB][+pP][-#_.* \\dbB]|\\*");

  private BoardLines() {}

  /** Whether a line is a row; {@code continuing} if the one before it is. */
  static boolean isRow(String line, boolean continuing) {
    String row = withoutComment(line).strip();
    if (row.isEmpty() || Character.isDigit(row.charAt(row.length() - 1))) {
      return false;
    }
    int slips = 0;
    for (int i = 0; i < row.length(); i++) {
      char c = row.charAt(i);
      slips +=
          c == '#' || c == ' ' || Xsb.SYMBOLS.indexOf(c) >= 0 || RUN_LENGTH.indexOf(c) >= 0 ? 0 : 1;
    }
    if (slips == 0) {
      // A lone hyphen is how an empty row is written.
      return row.contains("#") || (continuing && (row.equals("-") || row.contains("*")));
    }
    boolean walled = row.indexOf('#') < row.lastIndexOf('#');
    return continuing
        ? (walled && row.endsWith("#")) || (slips <= MAX_SLIPS && row.startsWith("#"))
        : walled && slips <= MAX_SLIPS;
  }

  /**
   * Whether so many {@linkplain #join joined} rows are a board, and not a rule, a heading or a
   * picture that is drawn with hashes.
   */
  static boolean isBoard(String all, int rows) {
    boolean tall = rows >= 3 || all.contains("|");
    return all.contains("@")
        || all.contains("$")
        || (tall && (RARER_CONTENTS.matcher(all).find() || hasOnlyGoals(all)));
  }

  /** A board that has lost its player and its boxes must still keep its number. */
  private static boolean hasOnlyGoals(String all) {
    List<String> rows = all.replace('|', '\n').lines().map(String::strip).toList();
    return all.contains(".")
        && all.chars().noneMatch(Character::isLetter)
        && rows.stream().allMatch(row -> row.endsWith("#"))
        && !(rows.get(0) + rows.get(rows.size() - 1)).contains(".");
  }

  static String join(List<String> rows) {
    StringJoiner all = new StringJoiner("\n");
    for (String row : rows) {
      all.add(withoutComment(row));
    }
    return all.toString();
  }

  private static String withoutComment(String line) {
    int comment = line.indexOf(';');
    return comment < 0 ? line : line.substring(0, comment);
  }
}
