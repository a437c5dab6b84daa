package parlour.nonogram;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Spot;

/**
 * A puzzle in play.
 *
 * @param picture the solution's rows: {@code #} or a capital {@link Colour} for a square to paint
 * @param name the id of one of the game's own pictures, or the empty string
 * @param squares the player's rows, of {@link #BLANK}, {@link #PAINTED} and {@link #CROSSED}
 * @param crossing whether the main button crosses out, and the second paints
 * @param slips how often a square was painted that is not in the picture
 */
public record Sheet(
    List<String> picture,
    String name,
    List<String> squares,
    boolean crossing,
    int slips,
    View view) {
  static final char BLANK = '.';
  static final char PAINTED = '#';
  static final char CROSSED = 'x';

  /** What is drawn. A win goes through all three. */
  public enum View {
    CLUES,
    COLOURS,
    FRAMED
  }

  static Sheet of(List<String> picture, String name) {
    String blank = String.valueOf(BLANK).repeat(picture.get(0).length());
    return new Sheet(
        picture, name, Collections.nCopies(picture.size(), blank), false, 0, View.CLUES);
  }

  int width() {
    return picture.get(0).length();
  }

  int height() {
    return picture.size();
  }

  List<Spot> spots() {
    return Spot.grid(height(), width());
  }

  char at(Spot spot) {
    return squares.get(spot.row()).charAt(spot.column());
  }

  boolean isInPicture(Spot spot) {
    char square = picture.get(spot.row()).charAt(spot.column());
    return square == PAINTED || Character.isUpperCase(square);
  }

  Clues clues() {
    return Clues.of(width(), height(), this::isInPicture);
  }

  /** What each line's clue allows, given the player's squares. */
  List<Line> lines() {
    Clues clues = clues();
    return IntStream.range(0, clues.count())
        .mapToObj(
            line ->
                clues.line(
                    line,
                    clues.mask(line, spot -> at(spot) == PAINTED),
                    clues.mask(line, spot -> at(spot) == CROSSED)))
        .toList();
  }

  Sheet with(Collection<Spot> spots, char square) {
    List<StringBuilder> rows = squares.stream().map(StringBuilder::new).toList();
    spots.forEach(spot -> rows.get(spot.row()).setCharAt(spot.column(), square));
    int wrong =
        square == PAINTED ? (int) spots.stream().filter(spot -> !isInPicture(spot)).count() : 0;
    List<String> next = rows.stream().map(StringBuilder::toString).toList();
    return new Sheet(picture, name, next, crossing, slips + wrong, view);
  }

  Sheet withCrossing(boolean on) {
    return new Sheet(picture, name, squares, on, slips, view);
  }

  Sheet with(View next) {
    return new Sheet(picture, name, squares, crossing, slips, next);
  }
}
