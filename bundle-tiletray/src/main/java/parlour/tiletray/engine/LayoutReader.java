package parlour.tiletray.engine;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.api.Spot;

/**
 * Reads a layout file. Layers go from the bottom up. In a row, {@code []} is a tile and a space is
 * half a tile; {@code down} moves a layer down by half tiles.
 *
 * <pre>{@code
 * {"format": 1, "name": "Stile", "kinds": 2, "left": 3, "layers": [
 *   {"rows": ["[][]"]},
 *   {"down": 1, "rows": [" []"]}
 * ]}
 * }</pre>
 */
final class LayoutReader {
  private static final int FORMAT = 1;

  private final String file;
  private final List<Spot> spots = new ArrayList<>();

  LayoutReader(String file) {
    this.file = file;
  }

  /**
   * The layout's board, with triples handed to its kinds in turn.
   *
   * @throws IllegalArgumentException naming the file, the place and the fault
   */
  Board read(String json) {
    JsonObject layout =
        object(parse(json), "the file", "format", "name", "kinds", "left", "right", "layers");
    number(layout, "format", FORMAT, FORMAT);
    int kinds = number(layout, "kinds", 1, Tile.KINDS);
    JsonArray layers = list(layout.get("layers"), "\"layers\"");
    for (int layer = 0; layer < layers.size(); layer++) {
      readLayer(object(layers.get(layer), "layer " + layer, "down", "rows"), layer);
    }
    for (String pile : List.of(Spots.LEFT, Spots.RIGHT)) {
      int height = number(layout, pile, 0, Limits.TILES);
      for (int place = 0; place < height; place++) {
        add(Spot.in(pile, place));
      }
    }
    if (spots.size() % Tray.TRIPLE != 0 || spots.size() < kinds * Tray.TRIPLE) {
      throw fault(spots.size() + " tiles do not make whole triples of " + kinds + " kinds");
    }
    StringBuilder faces = new StringBuilder();
    for (int id = 0; id < spots.size(); id++) {
      faces.append((char) ('A' + id / Tray.TRIPLE % kinds));
    }
    return new Board(spots.stream().sorted(Spots.BOTTOM_UP).toList(), faces.toString());
  }

  private void readLayer(JsonObject drawing, int layer) {
    int down = number(drawing, "down", 0, Limits.COORDINATE);
    JsonArray rows = list(drawing.get("rows"), "\"rows\" of layer " + layer);
    for (int row = 0; row < rows.size(); row++) {
      String where = "layer " + layer + ", row " + row;
      if (!rows.get(row).isJsonPrimitive()) {
        throw fault(where + " must be a string");
      }
      String line = rows.get(row).getAsString();
      int y = down + row * Spots.TILE;
      int x = 0;
      while (x < line.length()) {
        if (line.charAt(x) == ' ') {
          x++;
        } else if (!line.startsWith("[]", x)) {
          throw fault(where + ", column " + x + " is neither [] nor a space");
        } else if (Math.max(x, y) > Limits.COORDINATE) {
          throw fault(where + " reaches past " + Limits.COORDINATE + " half tiles");
        } else {
          add(Spot.of(x, y, layer));
          x += Spots.TILE;
        }
      }
    }
  }

  private void add(Spot spot) {
    if (spots.size() == Limits.TILES) {
      throw fault("there are more than " + Limits.TILES + " tiles");
    }
    spots.add(spot);
  }

  private JsonElement parse(String json) {
    try {
      return JsonParser.parseString(json);
    } catch (JsonParseException e) {
      throw new IllegalArgumentException(file + " is not JSON: " + e.getMessage(), e);
    }
  }

  private JsonObject object(JsonElement element, String what, String... keys) {
    if (!(element instanceof JsonObject object)) {
      throw fault(what + " must be an object");
    }
    for (String key : object.keySet()) {
      if (!List.of(keys).contains(key)) {
        throw fault(what + " has \"" + key + "\", which is none of " + List.of(keys));
      }
    }
    return object;
  }

  private JsonArray list(@Nullable JsonElement element, String what) {
    if (!(element instanceof JsonArray array)) {
      throw fault(what + " must be a list");
    }
    return array;
  }

  /** A key that is left out stands for 0. */
  private int number(JsonObject object, String key, int least, int most) {
    JsonElement element = object.get(key);
    String text = element == null ? "0" : element.isJsonPrimitive() ? element.getAsString() : "";
    int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
    if (value < least || value > most) {
      String range = least == most ? "" + least : "a whole number from " + least + " to " + most;
      throw fault("\"" + key + "\" must be " + range);
    }
    return value;
  }

  private IllegalArgumentException fault(String cause) {
    return new IllegalArgumentException(file + ": " + cause);
  }
}
