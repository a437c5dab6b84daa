package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.api.Outcome;
import parlour.api.Spot;

/** Reads a typed position, and refuses one that the game could not be played from. */
final class PositionReader {
  private static final int PARTS = 3;
  private static final int MAX_QUOTE_LENGTH = 24;

  /** One tile, after every run of white space has become one space. */
  private static final Pattern TILE =
      Pattern.compile(
          "(?<kind>[A-Z]) ?@ ?(?:(?<pile>LEFT|RIGHT)|(?<x>-?\\d+) ?, ?(?<y>-?\\d+))"
              + " ?, ?(?<layer>-?\\d+)"
              + "(?: ?\\+ ?(?:FROZEN ?(?<triples>\\d+)|(?<special>FACE-DOWN|LOCKED|KEY)))?"
              + "(?! ?\\+)(?=$|[ ;]|,(?! ?-?\\d))",
          Pattern.CASE_INSENSITIVE);

  private PositionReader() {}

  static Outcome<Table> read(String position, boolean proven) {
    try {
      return Outcome.of(table(position.replaceAll("[\\s/]+", " ").strip(), proven));
    } catch (BadInputException fault) {
      return fault.refusal();
    }
  }

  private static Table table(String position, boolean proven) throws BadInputException {
    if (position.isEmpty()) {
      throw new BadInputException("position.empty");
    }
    String[] parts = position.split("\\|", -1);
    if (parts.length > PARTS) {
      throw new BadInputException("position.parts");
    }
    Board board = board(parts[0]);
    int firstId = board.spots().size();
    Tray tray = new Tray(row(parts.length > 1 ? parts[1] : "", firstId));
    List<Tile> shelf = row(parts.length > 2 ? parts[2] : "", firstId + Tray.SLOTS);
    if (tray.room() < 0) {
      throw new BadInputException("position.tray", tray.tiles().size(), Tray.SLOTS);
    }
    if (shelf.size() > Table.SHELF_SLOTS) {
      throw new BadInputException("position.shelf", shelf.size(), Table.SHELF_SLOTS);
    }
    List<Tile> all = Stream.of(board.tiles(), tray.tiles(), shelf).flatMap(List::stream).toList();
    for (char kind = 'A'; kind <= 'Z'; kind++) {
      requireTriples(kind, all, tray);
    }
    return Table.opening(board, tray, shelf, proven);
  }

  private static Board board(String text) throws BadInputException {
    NavigableMap<Spot, String> tiles = new TreeMap<>(Spots.BOTTOM_UP);
    BoardBuilder builder = new BoardBuilder();
    Matcher tile = TILE.matcher(text);
    for (int at = skipGaps(text, 0); at < text.length(); at = skipGaps(text, tile.end())) {
      if (!tile.region(at, text.length()).lookingAt()) {
        throw new BadInputException(
            "position.tile", quote(text.substring(at).split(" (?=\\p{L})", 2)[0]));
      }
      if (tiles.size() == Limits.TILES) {
        throw new BadInputException("position.too-many", Limits.TILES);
      }
      Spot spot = spot(tile);
      for (Spot other : tiles.keySet()) {
        if (Spots.layer(other) == Spots.layer(spot) && Spots.overlap(other, spot)) {
          throw other.equals(spot)
              ? new BadInputException("position.twice", spot)
              : new BadInputException("position.overlap", other, spot);
        }
      }
      tiles.put(spot, tile.group("kind").toUpperCase(Locale.ROOT));
      builder.add(spot);
      readSpecial(tile, spot, builder);
    }
    for (Spot spot : tiles.keySet()) {
      if (Spots.isInPile(spot) && Spots.layer(spot) > 0) {
        Spot below = Spot.in(spot.area(), Spots.layer(spot) - 1);
        if (!tiles.containsKey(below)) {
          throw new BadInputException("position.gap", spot, below);
        }
      }
    }
    Board board = builder.build(String.join("", tiles.values())::charAt);
    if (board.count(Special.Type.LOCKED) > 0 && board.count(Special.Type.KEY) == 0) {
      throw new BadInputException("position.no-key");
    }
    return board;
  }

  private static void readSpecial(Matcher tile, Spot spot, BoardBuilder builder)
      throws BadInputException {
    String digits = tile.group("triples");
    if (digits != null) {
      int triples = digits.length() < 10 ? Integer.parseInt(digits) : 0;
      if (triples < 1 || triples > Limits.FROZEN_TRIPLES) {
        throw new BadInputException("position.frozen", quote(tile.group()), Limits.FROZEN_TRIPLES);
      }
      builder.makeSpecial(spot, Special.Type.FROZEN, triples);
    }
    for (Special.Type type : Special.Type.values()) {
      if (type.word().equalsIgnoreCase(tile.group("special"))) {
        builder.makeSpecial(spot, type, 0);
      }
    }
  }

  private static Spot spot(Matcher tile) throws BadInputException {
    int layer = number(tile, "layer", Limits.LAYER);
    String pile = tile.group("pile");
    return pile != null
        ? Spot.in(pile.toLowerCase(Locale.ROOT), layer)
        : Spot.of(
            number(tile, "x", Limits.COORDINATE), number(tile, "y", Limits.COORDINATE), layer);
  }

  private static int number(Matcher tile, String group, int most) throws BadInputException {
    String digits = tile.group(group);
    int value = digits.length() < 10 ? Integer.parseInt(digits) : -1;
    if (value < 0 || value > most) {
      throw new BadInputException(
          "position.range", quote(tile.group()), Limits.COORDINATE, Limits.LAYER);
    }
    return value;
  }

  /** The tray or the shelf: letters, with or without anything between them. */
  private static List<Tile> row(String text, int firstId) throws BadInputException {
    List<Tile> tiles = new ArrayList<>();
    for (int at = skipGaps(text, 0); at < text.length(); at = skipGaps(text, at + 1)) {
      char kind = text.charAt(at);
      if (kind > 'z' || !Character.isLetter(kind)) {
        throw new BadInputException("position.kind", Character.toString(text.codePointAt(at)));
      }
      tiles.add(new Tile(firstId + tiles.size(), Character.toUpperCase(kind)));
    }
    return List.copyOf(tiles);
  }

  private static void requireTriples(char kind, List<Tile> all, Tray tray)
      throws BadInputException {
    long count = all.stream().filter(tile -> tile.kind() == kind).count();
    if (count % Tray.TRIPLE != 0) {
      throw new BadInputException("position.count", count, kind);
    }
    if (tray.count(kind) >= Tray.TRIPLE) {
      throw new BadInputException("position.triple", kind);
    }
  }

  private static int skipGaps(String text, int from) {
    int at = from;
    while (at < text.length() && " ,;".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private static String quote(String typed) {
    String text = typed.strip();
    return text.codePointCount(0, text.length()) <= MAX_QUOTE_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "…";
  }
}
