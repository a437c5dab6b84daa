package parlour.mahjong;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.api.Spot;

/**
 * Reads one layout in KMahjongg's format. After its header come rows of quarter tiles, layer by
 * layer. A tile is drawn as {@code 12} over {@code 43}, and only its {@code 1} counts, since real
 * files have slips in the other corners. Version 1.0 has 16 rows a layer; 1.1 says how many.
 */
final class LayoutReader {
  /** How a layout's first line starts. */
  static final String HEADER = "kmahjongg-layout-v";

  private static final int DEFAULT_ROWS = 16;
  private static final Pattern SIZE = Pattern.compile("([whd])[ =:]*+(\\d{1,9})(?:\\s*+#.*)?");

  private final List<Spot> spots = new ArrayList<>();
  private int rowsInLayer = DEFAULT_ROWS;
  private int rows;

  private LayoutReader() {}

  /** The spots, bottom up, of a layout whose header is line {@code firstLine} of its file. */
  static List<Spot> read(List<String> lines, int firstLine) throws BadInputException {
    String version = lines.get(0).strip().substring(HEADER.length());
    if (!version.equals("1.0") && !version.equals("1.1")) {
      throw new BadInputException("version", BadInputException.quote(version));
    }
    LayoutReader reader = new LayoutReader();
    for (int i = 1; i < lines.size(); i++) {
      reader.readLine(lines.get(i).toLowerCase(Locale.ROOT).strip(), firstLine + i);
    }
    if (reader.spots.isEmpty()) {
      throw new BadInputException("no-tiles");
    }
    if (reader.rows % reader.rowsInLayer != 0) {
      throw new BadInputException("rows", reader.rows, reader.rowsInLayer);
    }
    Spots.requireLegal(reader.spots);
    return List.copyOf(reader.spots);
  }

  private void readLine(String line, int number) throws BadInputException {
    Matcher size = SIZE.matcher(line);
    if (rows == 0 && size.matches()) {
      int value = Integer.parseInt(size.group(2));
      if (value < 1 || value > Spots.MAX_EXTENT) {
        throw new BadInputException("size", number, Spots.MAX_EXTENT);
      }
      rowsInLayer = size.group(1).equals("h") ? value : rowsInLayer;
    } else if (!line.isEmpty() && !line.startsWith("#")) {
      readRow(line, number);
    }
  }

  private void readRow(String row, int number) throws BadInputException {
    int layer = rows / rowsInLayer;
    if (row.length() > Spots.MAX_EXTENT || layer >= Spots.MAX_EXTENT) {
      throw new BadInputException("size", number, Spots.MAX_EXTENT);
    }
    for (int x = 0; x < row.length(); x++) {
      if (row.charAt(x) == '1') {
        spots.add(Spot.of(x, rows % rowsInLayer, layer));
      } else if (".234 ".indexOf(row.charAt(x)) < 0) {
        throw new BadInputException(
            "symbol", number, x + 1, Character.toString(row.codePointAt(x)));
      }
    }
    if (spots.size() > Spots.MAX_TILES) {
      throw new BadInputException("too-many", Spots.MAX_TILES);
    }
    rows++;
  }
}
