package parlour.tiletray.engine;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.api.Dice;
import parlour.api.Spot;
import parlour.api.Text;

/**
 * Reads a layout. Layers go from the bottom up. In a row, {@code []} is a tile and a space is half
 * a tile; {@code down} moves a layer down by half tiles. Format 2 adds the special tiles: {@code
 * ??} is face down, {@code ##} locked, {@code o-} a key, and two digits a tile that is frozen for
 * that many triples.
 *
 * <pre>{@code
 * {"format": 1, "name": "Stile", "kinds": 2, "left": 3, "layers": [
 *   {"rows": ["[][]"]},
 *   {"down": 1, "rows": [" []"]}
 * ]}
 * }</pre>
 */
final class LayoutReader {
  private static final int NEWEST_FORMAT = 2;
  private static final List<String> KEYS =
      List.of("format", "name", "author", "kinds", "left", "right", "layers");
  private static final List<String> LAYER_KEYS = List.of("down", "rows");
  private static final Pattern ERROR_LINE = Pattern.compile("at line (\\d{1,9}) ");
  private static final Pattern FROZEN = Pattern.compile("(?!00)\\d\\d");
  private static final Map<String, Special.Type> SPECIALS =
      Map.of("??", Special.Type.FACE_DOWN, "##", Special.Type.LOCKED, "o-", Special.Type.KEY);

  private final BoardBuilder tiles = new BoardBuilder();
  private final int format;

  private LayoutReader(int format) {
    this.format = format;
  }

  /** Parses a layout's JSON, which starts on {@code firstLine} of its file. */
  static JsonObject parse(String json, int firstLine) throws BadInputException {
    try {
      return object(JsonParser.parseString(json), Text.of("layout.whole"), KEYS);
    } catch (JsonParseException e) {
      Matcher line = ERROR_LINE.matcher(String.valueOf(e.getMessage()));
      int offset = line.find() ? Integer.parseInt(line.group(1)) - 1 : 0;
      throw new BadInputException("layout.json", firstLine + offset);
    }
  }

  /** The layout's board, with triples handed to its kinds in turn. */
  static Board read(JsonObject layout) throws BadInputException {
    return new LayoutReader(number(layout, "format", 1, NEWEST_FORMAT)).board(layout);
  }

  private Board board(JsonObject layout) throws BadInputException {
    int kinds = number(layout, "kinds", 1, Tile.KINDS);
    JsonArray layers = list(layout, "layers", Text.of("layout.whole"));
    if (layers.size() > Limits.LAYER + 1) {
      throw new BadInputException("layout.layers", Limits.LAYER + 1);
    }
    for (int layer = 0; layer < layers.size(); layer++) {
      readLayer(layers.get(layer), layer);
    }
    for (String pile : List.of(Spots.LEFT, Spots.RIGHT)) {
      int height = number(layout, pile, 0, Limits.TILES);
      for (int place = 0; place < height; place++) {
        add(Spot.in(pile, place));
      }
    }
    int count = tiles.spots().size();
    if (count % Tray.TRIPLE != 0 || count < kinds * Tray.TRIPLE) {
      throw new BadInputException("layout.triples", count, kinds);
    }
    Board board = tiles.build(id -> (char) ('A' + id / Tray.TRIPLE % kinds));
    if (board.count(Special.Type.LOCKED) > 0 && board.count(Special.Type.KEY) == 0) {
      throw new BadInputException("layout.no-key");
    }
    return board;
  }

  /** Refuses a board that no deal can win. If one order of picks gets stuck, every order does. */
  static void requireWayThrough(Board board) throws BadInputException {
    if (!board.specialTiles().isEmpty() && FallbackDealer.wayThrough(board, Dice.of(0)).isEmpty()) {
      throw new BadInputException("layout.stuck");
    }
  }

  private void readLayer(JsonElement element, int layer) throws BadInputException {
    Text where = Text.of("layout.layer", layer);
    JsonObject drawing = object(element, where, LAYER_KEYS);
    int down = number(drawing, "down", 0, Limits.COORDINATE);
    JsonArray rows = list(drawing, "rows", where);
    for (int row = 0; row < rows.size(); row++) {
      if (!rows.get(row).isJsonPrimitive()) {
        throw new BadInputException("layout.row", layer, row);
      }
      String line = rows.get(row).getAsString();
      int y = down + row * Spots.TILE;
      int x = 0;
      while (x < line.length()) {
        if (Character.isSpaceChar(line.charAt(x))) {
          x++;
        } else if (Math.max(x, y) > Limits.COORDINATE) {
          throw new BadInputException("layout.too-far", layer, row, Limits.COORDINATE);
        } else {
          String drawn = line.substring(x, Math.min(line.length(), x + Spots.TILE));
          readTile(drawn, Spot.of(x, y, layer), row);
          x += Spots.TILE;
        }
      }
    }
  }

  private void readTile(String drawn, Spot spot, int row) throws BadInputException {
    add(spot);
    if (drawn.equals("[]")) {
      return;
    }
    boolean frozen = FROZEN.matcher(drawn).matches();
    Special.Type type = frozen ? Special.Type.FROZEN : SPECIALS.get(drawn);
    if (type == null || format == 1) {
      String key = type == null ? "layout.tile" : "layout.special";
      throw new BadInputException(key, Spots.layer(spot), row, Spots.x(spot));
    }
    tiles.makeSpecial(spot, type, frozen ? Integer.parseInt(drawn) : 0);
  }

  private void add(Spot spot) throws BadInputException {
    if (tiles.spots().size() == Limits.TILES) {
      throw new BadInputException("position.too-many", Limits.TILES);
    }
    tiles.add(spot);
  }

  private static JsonObject object(JsonElement element, Text what, List<String> keys)
      throws BadInputException {
    if (!(element instanceof JsonObject object)) {
      throw new BadInputException("layout.object", what);
    }
    for (String key : object.keySet()) {
      if (!keys.contains(key)) {
        throw new BadInputException("layout.key", what, key, String.join(", ", keys));
      }
    }
    return object;
  }

  private static JsonArray list(JsonObject object, String key, Text what) throws BadInputException {
    if (!(object.get(key) instanceof JsonArray array)) {
      throw new BadInputException("layout.list", what, key);
    }
    // Gson reads a comma before the closing bracket as one more element, which is null.
    if (!array.isEmpty() && array.get(array.size() - 1).isJsonNull()) {
      array.remove(array.size() - 1);
    }
    return array;
  }

  /** A key that is left out stands for 0. */
  private static int number(JsonObject object, String key, int min, int max)
      throws BadInputException {
    String text = object.has(key) ? string(object.get(key)) : "0";
    int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
    if (value < min || value > max) {
      throw new BadInputException("layout.number", key, min, max);
    }
    return value;
  }

  /** A string or a number as text, and anything else as the empty string. */
  static String string(@Nullable JsonElement element) {
    return element != null && element.isJsonPrimitive() ? element.getAsString() : "";
  }
}
