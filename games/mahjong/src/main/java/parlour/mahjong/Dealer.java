package parlour.mahjong;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Dice;
import parlour.api.Spot;

/**
 * Deals tables that can be won. It takes a blank layout apart, two free spots at a time, and then
 * puts a matching pair on each two. Its limits count tries, and changing one changes the deals.
 */
final class Dealer {
  private static final int MAX_TRIES = 200;

  /**
   * After so many tries at random, it favours high tiles, since it is stacks that get left over.
   */
  private static final int RANDOM_TRIES = 20;

  private static final int FLAT_COLUMNS = 12;

  private final Dice dice;

  Dealer(Dice dice) {
    this.dice = dice;
  }

  /** A new game, unless no way was found to take the layout apart in pairs. */
  Optional<Table> deal(List<Spot> layout) {
    return removalOrder(layout).map(order -> lay(layout, order, newFaces(layout.size())));
  }

  /**
   * The same faces, arranged so that they can be won. Where the spots allow no such arrangement, as
   * with one tile on another, the tiles move: to the foot of the layout, or else into flat rows.
   */
  Table shuffle(Table table) {
    List<Face> faces =
        dice.shuffled(table.tiles()).stream()
            .map(Tile::face)
            .sorted(Comparator.comparingInt(Face::group))
            .toList();
    Optional<List<Spot>> order =
        removalOrder(table.spots())
            .or(
                () ->
                    removalOrder(table.layout())
                        .map(all -> all.subList(all.size() - faces.size(), all.size())));
    if (order.isPresent()) {
      return lay(table.layout(), order.get(), faces);
    }
    List<Spot> flat =
        IntStream.range(0, faces.size())
            .mapToObj(i -> Spot.of(i % FLAT_COLUMNS * Spots.TILE, i / FLAT_COLUMNS * Spots.TILE, 0))
            .toList();
    return lay(flat, removalOrder(flat).orElseThrow(), faces);
  }

  /** Whole groups of four in random order, from as many sets as it takes. */
  private List<Face> newFaces(int count) {
    List<Face> faces = new ArrayList<>();
    while (faces.size() < count) {
      for (int group : dice.shuffled(IntStream.range(0, Face.GROUPS).boxed().toList())) {
        faces.addAll(dice.shuffled(Face.tilesOf(group)));
      }
    }
    return faces.subList(0, count);
  }

  /** Both lists go in twos: spots that are free together, and faces that match. */
  private Table lay(List<Spot> layout, List<Spot> order, List<Face> faces) {
    List<Spot> spots = order.stream().sorted(Spots.BOTTOM_UP).toList();
    List<Integer> pairs = dice.shuffled(IntStream.range(0, faces.size() / 2).boxed().toList());
    Tile[] tiles = new Tile[spots.size()];
    int[] partners = new int[spots.size()];
    for (int i = 0; i < order.size(); i++) {
      int tile = Collections.binarySearch(spots, order.get(i), Spots.BOTTOM_UP);
      tiles[tile] = new Tile(order.get(i), faces.get(2 * pairs.get(i / 2) + i % 2));
      partners[tile] = Collections.binarySearch(spots, order.get(i ^ 1), Spots.BOTTOM_UP);
    }
    return Table.of(layout, List.of(tiles)).withProof(partners);
  }

  private Optional<List<Spot>> removalOrder(List<Spot> spots) {
    Blockers blockers = new Blockers(spots);
    for (int attempt = 0; attempt < MAX_TRIES; attempt++) {
      List<Integer> free = new ArrayList<>();
      List<Spot> order = new ArrayList<>();
      blockers.reset(free::add);
      int draws = 1 << Math.min(attempt / RANDOM_TRIES, 4);
      while (free.size() >= 2) {
        for (int tile : List.of(takeHighest(free, draws), takeHighest(free, draws))) {
          order.add(spots.get(tile));
          blockers.remove(tile, free::add);
        }
      }
      if (order.size() == spots.size()) {
        return Optional.of(order);
      }
    }
    return Optional.empty();
  }

  /** Takes the highest of some random draws; tiles are numbered from the bottom up. */
  private int takeHighest(List<Integer> free, int draws) {
    Integer highest = dice.pick(free);
    for (int i = 1; i < draws; i++) {
      highest = Math.max(highest, dice.pick(free));
    }
    free.remove(highest);
    return highest;
  }
}
