package parlour.sokoban;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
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
    return IntStream.range(0, room.height())
        .mapToObj(row -> new String(cells, row * room.width(), room.width()).stripTrailing())
        .toList();
  }

  /** Reads rows that are split by line breaks, bars or slashes, and may be run-length encoded. */
  static Warehouse parse(String board) throws BadInputException {
    List<String> rows = split(board);
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    if (width > MAX_SIDE || rows.size() > MAX_SIDE) {
      throw new BadInputException(TOO_LARGE);
    }
    StringBuilder cells = new StringBuilder();
    List<Integer> boxes = new ArrayList<>();
    List<Integer> keepers = new ArrayList<>();
    for (int cell = 0; cell < width * rows.size(); cell++) {
      String row = rows.get(cell / width);
      int symbol = cell % width < row.length() ? row.codePointAt(cell % width) : Room.FLOOR;
      if (SYMBOLS.indexOf(symbol) < 0) {
        throw symbol == '\t'
            ? fault("level.tab", cell / width + 1)
            : fault("level.symbol", Character.toString(symbol), cell / width + 1, cell % width + 1);
      }
      cells.append(
          symbol == '#' ? Room.WALL : ".*+PB".indexOf(symbol) >= 0 ? Room.GOAL : Room.FLOOR);
      if ("$*bB".indexOf(symbol) >= 0) {
        boxes.add(cell);
      } else if ("@+pP".indexOf(symbol) >= 0) {
        keepers.add(cell);
      }
    }
    return validated(new Room(width, cells.toString()), boxes, keepers);
  }

  private static List<String> split(String board) throws BadInputException {
    String full = RunLength.expand(board, 4 * MAX_SIDE * MAX_SIDE, TOO_LARGE);
    List<String> rows = new ArrayList<>();
    for (String line : full.split("[|/]?\\R|[|/]", -1)) {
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
    long goals = room.cells().chars().filter(cell -> cell == Room.GOAL).count();
    if (boxes.isEmpty() || boxes.size() != goals) {
      throw boxes.isEmpty() ? fault("level.no-box") : fault("level.counts", boxes.size(), goals);
    }
    OptionalInt gap = room.floorAround(keepers.get(0)).stream().filter(room::isOnEdge).findFirst();
    if (gap.isPresent()) {
      Spot spot = room.spot(gap.getAsInt());
      throw fault("level.open", spot.row() + 1, spot.column() + 1);
    }
    return Warehouse.start(room, boxes.stream().mapToInt(box -> box).toArray(), keepers.get(0));
  }

  private static BadInputException fault(String key, Object... arguments) {
    return new BadInputException(Text.of(key, arguments));
  }
}
