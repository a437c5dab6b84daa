package parlour.sokoban;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import parlour.api.PackLevel;

/** The game's own levels, from {@code levels.xsb}, where each is headed by its number and par. */
final class Levels {
  private Levels() {}

  static Warehouse load(int number) {
    try (InputStream in = Levels.class.getResourceAsStream("levels.xsb")) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      PackLevel level = SokReader.read(text).levels().get(number - 1);
      String par = level.title().substring(level.title().lastIndexOf(' ') + 1);
      return Xsb.parse(level.text()).withPar(Integer.parseInt(par));
    } catch (IOException | BadInputException e) {
      throw new IllegalStateException("Cannot read level " + number, e);
    }
  }
}
