package parlour.mahjong;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;

/**
 * Positions as people type them, such as {@code b7@0,0,0 b7@2,0,0}. A lone hyphen is a cleared
 * table.
 */
final class TableNotation implements Notation<Table> {
  private static final String CLEARED = "-";

  @Override
  public String write(Table table) {
    return table.tiles().isEmpty()
        ? CLEARED
        : table.tiles().stream()
            .map(tile -> tile.face().code() + "@" + tile.spot())
            .collect(Collectors.joining(" "));
  }

  @Override
  public Outcome<Table> read(String position, Setup setup) {
    try {
      List<Tile> tiles = position.strip().equals(CLEARED) ? List.of() : tiles(position);
      return Outcome.of(Table.of(tiles.stream().map(Tile::spot).toList(), tiles));
    } catch (BadInputException e) {
      return e.refusal();
    }
  }

  private static List<Tile> tiles(String position) throws BadInputException {
    String compact =
        position
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\s;/]+", " ")
            .replaceAll(" ?([@,]) ?", "$1")
            .replaceAll(",(?=[a-z]|$)", " ")
            .strip();
    List<Tile> tiles = new ArrayList<>();
    for (String word : compact.split(" ", -1)) {
      tiles.add(tile(word));
    }
    tiles.sort(Comparator.comparing(Tile::spot, Spots.BOTTOM_UP));
    for (Face face : Face.ALL) {
      if (tiles.stream().filter(tile -> tile.face().group() == face.group()).count() % 2 != 0) {
        throw new BadInputException("unpaired", face.code());
      }
    }
    Spots.requireLegal(tiles.stream().map(Tile::spot).toList());
    return List.copyOf(tiles);
  }

  private static Tile tile(String word) throws BadInputException {
    for (Face face : Face.ALL) {
      String start = face.code() + "@";
      if (word.startsWith(start)) {
        return new Tile(Spots.parse(word.substring(start.length())), face);
      }
    }
    throw new BadInputException("tile", BadInputException.quote(word));
  }
}
