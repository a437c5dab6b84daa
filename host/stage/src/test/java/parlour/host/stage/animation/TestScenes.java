package parlour.host.stage.animation;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;

/** Scenes for tests. */
public final class TestScenes {
  private TestScenes() {}

  /** Rows split by slashes. A letter is a sprite's key and tag, and a capital is covered. */
  public static Scene of(String board) {
    String[] rows = board.split("/", -1);
    List<Sprite> sprites = new ArrayList<>();
    for (Spot cell : Spot.grid(rows.length, rows[0].length())) {
      char letter = rows[cell.row()].charAt(cell.column());
      String key = String.valueOf(Character.toLowerCase(letter));
      Sprite sprite =
          Sprite.of(key, Box.of(cell), Look.piece(key.charAt(0))).withSpot(cell).withTag(key);
      if (letter != '.') {
        sprites.add(Character.isUpperCase(letter) ? sprite.with(Shade.COVERED) : sprite);
      }
    }
    return new Scene(rows[0].length(), rows.length, sprites);
  }
}
