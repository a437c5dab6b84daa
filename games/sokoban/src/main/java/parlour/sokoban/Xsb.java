package parlour.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Text;

/** Boards as Sokoban players write them, such as {@code #####|#@$.#|#####}. */
final class Xsb implements Notation<Warehouse> {
  /** The most rows, and the most columns. */
  static final int MAX_SIDE = 100;

  /** Every character of a board, with the letters that some collections use. */
  static final String SYMBOLS = "#@+$*. -_pPbB";

  private static final Text TOO_LARGE = Text.of("level.too-large", MAX_SIDE);

  @Override
  public String write(Warehouse warehouse) {
    return String.join("|", rows(warehouse));
  }

  @Override
  public Outcome<Warehouse> read(String position, Setup setup) {
    try {
      return Outcome.of(parse(position));
    } catch (BadInputException e) {
      return e.refusal();
    }
  }

  /** The rows in the usual symbols, with no spaces at their ends. */
  static List<String> rows(Warehouse warehouse) {
    Room room = warehouse.room();
    char[] cells = room.cells().toCharArray();
    for (int box : warehouse.boxes()) {
      cells[box] = room.isGoal(box) ? '*' : '$';
    }
    cells[warehouse.keeper()] = room.isGoal(warehouse.keeper()) ? '+' : '@';
    List<String> rows = new ArrayList<>();
    for (int start = 0; start < cells.length; start += room.width()) {
      rows.add(new String(cells, start, room.width()).stripTrailing());
    }
    return rows;
  }

  /** Reads rows that are split by line breaks, bars or slashes, and may be run-length encoded. */
  static Warehouse parse(String board) throws BadInputException {
    List<String> rows = split(board);
    int width = 0;
    for (String row : rows) {
      width = Math.max(width, row.length());
    }
    if (width > MAX_SIDE || rows.size() > MAX_SIDE) {
      throw new BadInputException(TOO_LARGE);
    }
    char[] cells = new char[width * rows.size()];
    Arrays.fill(cells, Room.FLOOR);
    List<Integer> boxes = new ArrayList<>();
    List<Integer> keepers = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      char[] symbols = rows.get(row).toCharArray();
      for (int column = 0; column < symbols.length; column++) {
        int cell = row * width + column;
        char symbol = symbols[column];
        switch (symbol) {
          case ' ' -> {}
          case '#', '.' -> cells[cell] = symbol;
          case '$', 'b', '*', 'B' -> boxes.add(cell);
          case '@', 'p', '+', 'P' -> keepers.add(cell);
          case '\t' -> throw fault("level.tab", row + 1);
          default ->
              throw fault(
                  "level.symbol",
                  Character.toString(rows.get(row).codePointAt(column)),
                  row + 1,
                  column + 1);
        }
        if (symbol == '*' || symbol == 'B' || symbol == '+' || symbol == 'P') {
          cells[cell] = Room.GOAL;
        }
      }
    }
    return validated(new Room(width, new String(cells)), boxes, keepers);
  }

  private static List<String> split(String board) throws BadInputException {
    String full = RunLength.expand(board, 4 * MAX_SIDE * MAX_SIDE, TOO_LARGE);
    List<String> rows = new ArrayList<>();
    String barred =
        full.replace("\r\n", "\n").replace('\r', '\n').replace('/', '|').replace("|\n", "\n");
    for (String line : barred.replace('|', '\n').split("\n", -1)) {
      String row = line.replace('-', ' ').replace('_', ' ').stripTrailing();
      if (!row.isEmpty() || !rows.isEmpty()) {
        rows.add(row);
      }
    }
    if (rows.isEmpty()) {
      throw fault("level.empty");
    }
    while (rows.get(rows.size() - 1).isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    return rows;
  }

  private static Warehouse validated(Room room, List<Integer> boxes, List<Integer> keepers)
      throws BadInputException {
    if (keepers.size() != 1) {
      throw keepers.isEmpty() ? fault("level.no-player") : fault("level.players", keepers.size());
    }
    int goals = room.size() - room.cells().replace(String.valueOf(Room.GOAL), "").length();
    if (boxes.isEmpty() || boxes.size() != goals) {
      throw boxes.isEmpty() ? fault("level.no-box") : fault("level.counts", boxes.size(), goals);
    }
    BitSet floor = room.floorAround(keepers.get(0));
    for (int cell = floor.nextSetBit(0); cell >= 0; cell = floor.nextSetBit(cell + 1)) {
      if (room.isOnEdge(cell)) {
        throw fault("level.open", room.spot(cell).row() + 1, room.spot(cell).column() + 1);
      }
    }
    return Warehouse.start(room, boxes.stream().mapToInt(box -> box).toArray(), keepers.get(0));
  }

  private static BadInputException fault(String key, Object... arguments) {
    return new BadInputException(Text.of(key, arguments));
  }
}
