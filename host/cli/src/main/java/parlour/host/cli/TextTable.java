package parlour.host.cli;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Prints rows as aligned columns. */
final class TextTable {
  private TextTable() {}

  static void print(List<List<String>> rows, PrintStream out) {
    Map<Integer, Integer> widths = new HashMap<>();
    rows.forEach(
        row ->
            IntStream.range(0, row.size())
                .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        int width = widths.getOrDefault(i, 0);
        line.append(row.get(i))
            .append(" ".repeat(width == 0 ? 0 : width + 2 - row.get(i).length()));
      }
      // A file's name must not be able to start a new line, or steer the terminal.
      out.println(line.toString().replaceAll("\\p{Cc}", "?").stripTrailing());
    }
  }
}
