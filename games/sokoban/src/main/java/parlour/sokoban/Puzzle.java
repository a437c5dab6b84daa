package parlour.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.api.Dice;
import parlour.api.Spot;

/**
 * A start for a small room, found by pulling the boxes off their goals, so it is always solvable.
 * All sets of cells are {@link Bitboard}s.
 *
 * @param floor the room
 * @param goals its goals
 * @param boxes where the boxes start
 * @param keeper where the keeper can walk at the start
 * @param pushes the fewest that solve it
 * @param interest how often such a solution turns a box, and twice how often it changes box
 * @param work how many positions it took to find
 */
record Puzzle(long floor, long goals, long boxes, long keeper, int pushes, int interest, int work) {
  private record Position(long boxes, long keeper) {
    // The generated hash folds the halves of a long together, and boards collide far too often.
    @Override
    public int hashCode() {
      return (int) (((boxes * 31 + keeper * 0x9e3779b97f4a7c15L) * 0xbf58476d1ce4e5b9L) >>> 32);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position that && boxes == that.boxes && keeper == that.keeper;
    }
  }

  /** A position, with the box that was pulled last and its direction. */
  private record Node(Position position, long box, int step, int pulls, int interest) {}

  /** Searches breadth first through at most so many positions, and keeps the most interesting. */
  static Puzzle hardest(long floor, long goals, int maxPositions) {
    List<Node> queue = new ArrayList<>();
    Set<Position> seen = new HashSet<>();
    for (long rest = floor & ~goals; rest != 0; ) {
      Position solved = new Position(goals, Bitboard.flood(Long.lowestOneBit(rest), rest));
      seen.add(solved);
      queue.add(new Node(solved, 0, 0, 0, 0));
      rest &= ~solved.keeper();
    }
    Node best = queue.get(0);
    for (int i = 0; i < queue.size() && queue.size() < maxPositions; i++) {
      Node node = queue.get(i);
      best = rating(node, goals) > rating(best, goals) ? node : best;
      for (int step : Bitboard.STEPS) {
        addPulls(node, step, floor, seen, queue);
      }
    }
    Position start = best.position();
    return new Puzzle(
        floor,
        goals,
        start.boxes(),
        start.keeper(),
        best.pulls(),
        rating(best, goals),
        queue.size());
  }

  private static void addPulls(
      Node node, int step, long floor, Set<Position> seen, List<Node> queue) {
    long boxes = node.position().boxes();
    long keeper = node.position().keeper();
    long targets = Bitboard.shift(boxes, step) & keeper & Bitboard.shift(keeper, -step);
    for (; targets != 0; targets &= targets - 1) {
      long to = Long.lowestOneBit(targets);
      long from = Bitboard.shift(to, -step);
      long moved = boxes ^ from ^ to;
      Position next = new Position(moved, Bitboard.flood(Bitboard.shift(to, step), floor & ~moved));
      if (seen.add(next)) {
        int interest = from != node.box() ? 2 : step != node.step() ? 1 : 0;
        queue.add(new Node(next, to, step, node.pulls() + 1, node.interest() + interest));
      }
    }
  }

  /** A box that starts on a goal makes a start look half done. */
  private static int rating(Node node, long goals) {
    return node.interest() - 2 * Long.bitCount(node.position().boxes() & goals);
  }

  /**
   * The puzzle with a wall around its floor, and the keeper somewhere within reach of the start.
   */
  Warehouse toWarehouse(Dice dice) {
    long start = Bitboard.pick(keeper, dice);
    char[][] grid = new char[Bitboard.STRIDE + 2][Bitboard.STRIDE + 2];
    Arrays.stream(grid).forEach(row -> Arrays.fill(row, Room.FLOOR));
    List<Spot> cells =
        Spot.grid(Bitboard.STRIDE, Bitboard.STRIDE).stream()
            .filter(spot -> has(floor, spot))
            .toList();
    for (Spot cell : cells) {
      for (int row = cell.row(); row <= cell.row() + 2; row++) {
        Arrays.fill(grid[row], cell.column(), cell.column() + 3, Room.WALL);
      }
    }
    for (Spot cell : cells) {
      String symbols = has(boxes, cell) ? "$*" : has(start, cell) ? "@+" : " .";
      grid[cell.row() + 1][cell.column() + 1] = symbols.charAt(has(goals, cell) ? 1 : 0);
    }
    String board =
        Arrays.stream(grid)
            .map(String::new)
            .filter(row -> !row.isBlank())
            .collect(Collectors.joining("\n"));
    try {
      return Xsb.parse(board.stripIndent()).withPar(pushes);
    } catch (BadInputException e) {
      throw new IllegalStateException("A generated level is not legal:\n" + board, e);
    }
  }

  private static boolean has(long cells, Spot spot) {
    return (cells & Bitboard.cell(spot.row(), spot.column())) != 0;
  }
}
