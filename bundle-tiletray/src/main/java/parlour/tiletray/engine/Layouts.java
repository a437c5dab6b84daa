package parlour.tiletray.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The layouts in this bundle, each read when it is first played. */
final class Layouts {
  private final Map<String, Board> read = new ConcurrentHashMap<>();

  /** A layout's spots with its faces in order, ready to shuffle. */
  Board unshuffled(String name) {
    return read.computeIfAbsent(name, Layouts::load);
  }

  private static Board load(String name) {
    String file = "layouts/" + name + ".json";
    try (InputStream in = Layouts.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new IllegalArgumentException("There is no " + file);
      }
      return LayoutReader.read(LayoutReader.parse(new String(in.readAllBytes(), UTF_8), 1));
    } catch (BadInputException e) {
      throw new IllegalStateException(file + " is not a layout", e);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file, e);
    }
  }
}
