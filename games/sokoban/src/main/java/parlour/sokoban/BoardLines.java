package parlour.sokoban;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the rows of a board from the text around it. */
final class BoardLines {
  private static final String RUN_LENGTH = "0123456789()|";

  /** A row with this many slips still belongs to its board, which is then refused for them. */
  private static final int MAX_SLIPS = 2;

  private static final Pattern CONTENTS = Pattern.compile("[@$]");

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
      slips += Xsb.SYMBOLS.indexOf(c) < 0 && RUN_LENGTH.indexOf(c) < 0 ? 1 : 0;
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
   * Whether some rows are a board, and not a rule, a heading or a picture that is drawn with
   * hashes.
   */
  static boolean isBoard(List<String> rows) {
    String all = join(rows);
    boolean tall = rows.size() >= 3 || all.contains("|");
    return CONTENTS.matcher(all).find() || (tall && RARER_CONTENTS.matcher(all).find());
  }

  static String join(List<String> rows) {
    return rows.stream().map(BoardLines::withoutComment).collect(Collectors.joining("\n"));
  }

  private static String withoutComment(String line) {
    int comment = line.indexOf(';');
    return comment < 0 ? line : line.substring(0, comment);
  }
}
