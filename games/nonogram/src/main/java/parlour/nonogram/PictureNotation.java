package parlour.nonogram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;

/** A puzzle as its picture: rows of {@code #} and {@code .}, split by slashes or line breaks. */
final class PictureNotation implements Notation<Sheet> {
  private static final String PAINTED = "#xX1█■";
  private static final String EMPTY = ".0_-·□";

  @Override
  public String write(Sheet sheet) {
    return String.join("/", rows(sheet.width(), sheet.height(), sheet::isInPicture));
  }

  @Override
  public Outcome<Sheet> read(String position, Setup setup) {
    List<String> rows = split(position);
    for (int row = 0; row < rows.size(); row++) {
      OptionalInt odd =
          rows.get(row).codePoints().filter(c -> (PAINTED + EMPTY).indexOf(c) < 0).findFirst();
      if (odd.isPresent()) {
        return Outcome.refuse("position.character", row + 1, Character.toString(odd.getAsInt()));
      } else if (rows.get(row).length() != rows.get(0).length()) {
        return Outcome.refuse(
            "position.ragged", row + 1, rows.get(row).length(), rows.get(0).length());
      }
    }
    int width = rows.isEmpty() ? 0 : rows.get(0).length();
    if (width > Line.MAX_LENGTH || rows.size() > Line.MAX_LENGTH) {
      return Outcome.refuse("position.size", Line.MAX_LENGTH, width, rows.size());
    }
    List<String> picture =
        rows(
            width,
            rows.size(),
            spot -> PAINTED.indexOf(rows.get(spot.row()).charAt(spot.column())) >= 0);
    return String.join("", picture).indexOf(Sheet.PAINTED) < 0
        ? Outcome.refuse("position.blank")
        : Outcome.of(Sheet.of(picture, ""));
  }

  static List<String> rows(int width, int height, Predicate<Spot> painted) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      StringBuilder squares = new StringBuilder();
      for (int column = 0; column < width; column++) {
        squares.append(painted.test(Spot.of(row, column)) ? Sheet.PAINTED : Sheet.BLANK);
      }
      rows.add(squares.toString());
    }
    return rows;
  }

  /** Spaces part the squares of a row; but on one line with no slash, they part the rows. */
  private static List<String> split(String position) {
    String text = position.strip();
    boolean hasBreaks = text.chars().anyMatch(c -> "/|\n\r".indexOf(c) >= 0);
    return Arrays.stream(text.split(hasBreaks ? "[/|\\r\\n]" : "[\\s,]", -1))
        .map(row -> row.replaceAll("[\\s,]", ""))
        .filter(row -> !row.isEmpty())
        .toList();
  }
}
