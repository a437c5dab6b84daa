package parlour.mahjong;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import parlour.api.Spot;

/** The game's own layouts, in the order of its levels. */
final class Layouts {
  static final List<String> NAMES =
      List.of(
          "tortoise",
          "lotus",
          "fan",
          "moon-gate",
          "carp",
          "junk",
          "bridge",
          "butterfly",
          "lantern",
          "pagoda",
          "courtyard",
          "dragon");

  private Layouts() {}

  static List<Spot> load(int level) {
    String file = "layouts/" + NAMES.get(level - 1) + ".layout";
    try (InputStream in = Layouts.class.getResourceAsStream(file)) {
      return LayoutReader.read(
          new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList(), 1);
    } catch (IOException | BadInputException e) {
      throw new IllegalStateException("Cannot read " + file, e);
    }
  }
}
