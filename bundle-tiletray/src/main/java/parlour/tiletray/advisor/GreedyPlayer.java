package parlour.tiletray.advisor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import parlour.api.Move;
import parlour.tiletray.engine.Board;
import parlour.tiletray.engine.Cover;
import parlour.tiletray.engine.Special;
import parlour.tiletray.engine.Spots;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.Tile;
import parlour.tiletray.engine.Tray;

/**
 * Plays like a person who looks one triple ahead: it knows only the faces in sight, and uses no
 * props. It gives the hint when the search has none, and its win rate orders the journey.
 */
final class GreedyPlayer {
  /** The picks that complete a kind, how many are of that kind, and how high the highest lies. */
  private record Triple(List<Tile> picks, int missing, int tallest) {
    int extraPicks() {
      return picks.size() - missing;
    }
  }

  private static final Comparator<Triple> BEST_FIRST =
      Comparator.comparingInt(Triple::extraPicks)
          .thenComparingInt(Triple::missing)
          .thenComparingInt(triple -> -triple.tallest());

  private final Table table;
  private final Cover cover;

  /** For each tile that is free or lies under free tiles only: those picks, and last the tile. */
  private final List<List<Tile>> reaches = new ArrayList<>();

  private GreedyPlayer(Table table) {
    this.table = table;
    Board board = table.board();
    cover = new Cover(board);
    table.shelf().forEach(tile -> reaches.add(List.of(tile)));
    for (Tile tile : board.tiles()) {
      if (cover.isInSight(tile.id()) && isKnownAndUnblocked(tile.id())) {
        addReach(tile);
      }
    }
    reaches.sort(
        Comparator.<List<Tile>>comparingInt(List::size)
            .thenComparingInt(reach -> -height(last(reach))));
  }

  /** Its pick at a table that is in play. */
  static Move pick(Table table) {
    Tile tile = new GreedyPlayer(table).choose();
    int slot = table.shelf().indexOf(tile);
    return new Move.Tap(slot < 0 ? table.board().spotOf(tile) : Spots.shelf(slot));
  }

  /** Goes for the best triple that fits in the tray, or else digs. */
  private Tile choose() {
    List<Triple> triples = new ArrayList<>();
    for (char kind = 'A'; kind <= 'Z'; kind++) {
      int missing = Tray.TRIPLE - table.tray().count(kind);
      List<List<Tile>> nearest = reachesOf(kind);
      if (nearest.size() >= missing) {
        List<Tile> picks =
            nearest.subList(0, missing).stream().flatMap(List::stream).distinct().toList();
        int tallest = picks.stream().mapToInt(this::height).max().orElseThrow();
        triples.add(new Triple(picks, missing, tallest));
      }
    }
    return triples.stream()
        .filter(triple -> triple.picks().size() <= table.tray().room())
        .min(BEST_FIRST)
        .map(triple -> triple.picks().get(0))
        .orElseGet(this::dig);
  }

  private Tile dig() {
    return reaches.stream()
        .filter(reach -> reach.size() == 1)
        .map(GreedyPlayer::last)
        .max(Comparator.comparingInt(this::progress).thenComparingInt(this::height))
        .orElseGet(this::pickBlind);
  }

  /** The highest free tile, when all that can be picked lie face down. */
  private Tile pickBlind() {
    Board board = table.board();
    return board.tiles().stream()
        .filter(tile -> cover.isFree(tile.id()) && !board.isBlocked(tile.id()))
        .max(Comparator.comparingInt(this::height))
        .orElseThrow();
  }

  private boolean isKnownAndUnblocked(int id) {
    return !table.board().isBlocked(id) && !table.board().is(id, Special.Type.FACE_DOWN);
  }

  /** How near a tile's kind is to a triple; those in the tray count double. */
  private int progress(Tile tile) {
    return 2 * table.tray().count(tile.kind()) + reachesOf(tile.kind()).size();
  }

  private int height(Tile tile) {
    return table.shelf().contains(tile) ? 0 : Spots.layer(table.board().spotOf(tile));
  }

  private List<List<Tile>> reachesOf(char kind) {
    List<List<Tile>> alike = new ArrayList<>();
    for (List<Tile> reach : reaches) {
      if (last(reach).kind() == kind) {
        alike.add(reach);
      }
    }
    return alike;
  }

  /** Looks from above, so it overlooks a hidden tile between two others, as a person would. */
  private void addReach(Tile tile) {
    Board board = table.board();
    Set<Tile> picks = new LinkedHashSet<>();
    for (int quarter = 0; quarter < Cover.QUARTERS; quarter++) {
      int top = cover.top(tile.id(), quarter);
      if (top != tile.id()) {
        if (!cover.isFree(top) || board.isBlocked(top)) {
          return;
        }
        picks.add(board.tile(top));
      }
    }
    picks.add(tile);
    reaches.add(List.copyOf(picks));
  }

  private static Tile last(List<Tile> reach) {
    return reach.get(reach.size() - 1);
  }
}
