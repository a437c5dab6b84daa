package parlour.nonogram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** The game's own pictures, from {@code pictures.txt}. */
final class Pictures {
  static final List<Sheet> ALL = load();

  private Pictures() {}

  private static List<Sheet> load() {
    try (InputStream in = Pictures.class.getResourceAsStream("pictures.txt")) {
      return Arrays.stream(
              new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R{2}(?=\\w+ )"))
          .skip(1)
          .map(block -> sheet(block.lines().toList()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Sheet sheet(List<String> lines) {
    String[] heading = lines.get(0).split(" ", 2);
    return Sheet.of(
        lines.stream().skip(1).map(row -> row.replace(".", heading[1])).toList(), heading[0]);
  }
}
