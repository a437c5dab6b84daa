package parlour.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A place that a move can name: some whole numbers, perhaps in a named area.
 *
 * <pre>{@code
 * Spot.of(2, 3)        // "2,3": on a grid, row 2 and column 3, from 0 at the top left
 * Spot.of(4, 6, 1)     // "4,6,1": three numbers, meaning what the game likes
 * Spot.in("shelf", 0)  // "shelf,0"
 * }</pre>
 */
public final class Spot implements Comparable<Spot> {
  private final String area;
  private final int[] numbers;

  private Spot(String area, int[] numbers) {
    this.area = area;
    this.numbers = numbers;
  }

  /** A cell of a grid. */
  public static Spot of(int row, int column) {
    return new Spot("", new int[] {row, column});
  }

  /** A place on a board with three dimensions. */
  public static Spot of(int first, int second, int third) {
    return new Spot("", new int[] {first, second, third});
  }

  /** A place in a named area, such as a pile. The name is an id that starts with a letter. */
  public static Spot in(String area, int... numbers) {
    Ids.require("an area", area);
    if (!Character.isLetter(area.charAt(0))) {
      throw new IllegalArgumentException(
          "\"" + area + "\" cannot name an area: start with a letter");
    }
    return new Spot(area, numbers.clone());
  }

  /** Every cell of a grid, row by row. */
  public static List<Spot> grid(int rows, int columns) {
    List<Spot> cells = new ArrayList<>(rows * columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      cells.add(of(cell / columns, cell % columns));
    }
    return List.copyOf(cells);
  }

  /**
   * Reads what {@link #toString} writes, in any letter case and with any spaces.
   *
   * @throws IllegalArgumentException with the cause, if that is no spot
   */
  public static Spot parse(String text) {
    String[] parts = text.toLowerCase(Locale.ROOT).split(",", -1);
    Arrays.setAll(parts, i -> parts[i].strip());
    boolean named = !parts[0].isEmpty() && Character.isLetter(parts[0].charAt(0));
    int[] numbers = new int[named ? parts.length - 1 : parts.length];
    try {
      Arrays.setAll(numbers, i -> Integer.parseInt(parts[named ? i + 1 : i]));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(noSpot(text), e);
    }
    if (!named && numbers.length != 2 && numbers.length != 3) {
      throw new IllegalArgumentException(noSpot(text));
    }
    return named ? in(parts[0], numbers) : new Spot("", numbers);
  }

  /** The area's name, or the empty string on the board itself. */
  public String area() {
    return area;
  }

  /** How many numbers it has. */
  public int size() {
    return numbers.length;
  }

  /** The number at {@code index}, which is below {@link #size()}. */
  public int number(int index) {
    return numbers[index];
  }

  /** Whether this is a cell of such a grid. Ask before reading the row of a player's move. */
  public boolean isOnGrid(int rows, int columns) {
    return isCell() && row() >= 0 && row() < rows && column() >= 0 && column() < columns;
  }

  /** The first number. */
  public int row() {
    return numbers[0];
  }

  /** The second number. */
  public int column() {
    return numbers[1];
  }

  /** The cell one step from this one, which may be off the grid. */
  public Spot next(Direction direction) {
    return of(row() + direction.rows(), column() + direction.columns());
  }

  /** Whether both are cells that share an edge. */
  public boolean isBeside(Spot other) {
    return isCell()
        && other.isCell()
        && Math.abs((long) row() - other.row()) + Math.abs((long) column() - other.column()) == 1;
  }

  /** Orders by area, then by numbers: on a grid, the order of reading. */
  @Override
  public int compareTo(Spot other) {
    int byArea = area.compareTo(other.area);
    return byArea != 0 ? byArea : Arrays.compare(numbers, other.numbers);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Spot spot && compareTo(spot) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * area.hashCode() + Arrays.hashCode(numbers);
  }

  /** The spot as moves write it, such as {@code 2,3} or {@code shelf,0}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(area);
    for (int number : numbers) {
      text.append(text.isEmpty() ? "" : ",").append(number);
    }
    return text.toString();
  }

  private boolean isCell() {
    return area.isEmpty() && numbers.length == 2;
  }

  private static String noSpot(String text) {
    return Ids.quote(text.strip()) + " is not a spot, such as 2,3 or shelf,0";
  }
}
