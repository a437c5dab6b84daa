package parlour.host.authoring.make;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.host.art.design.ThemeLimits;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.PictureRef;

/** Recognises a sheet of sprites, and lists its cells. */
public final class SpriteSheets {
  private static final int MAX_ROWS = 16;
  private static final int MIN_CELL_SIDE = 8;
  private static final int MIN_SPRITES = 6;
  private static final double SAME_GROUND = 0.1;

  private SpriteSheets() {}

  /** The columns and rows of a sheet. */
  record SheetGrid(int columns, int rows) {}

  /** The cells of a grid that are not empty, along the rows. */
  public static List<PictureRef> cells(
      DecodedImage sheet, PictureRef whole, int columns, int rows) {
    return IntStream.range(0, columns * rows)
        .mapToObj(cell -> whole.withCell(columns, rows, cell))
        .filter(cell -> !sheet.select(cell.withTrim(false)).stretched(16, 16).isBlank())
        .toList();
  }

  /** The finest grid of square cells whose lines cross nothing, if it holds enough sprites. */
  static Optional<SheetGrid> detect(ArgbRaster picture) {
    int shorter = Math.min(picture.width(), picture.height());
    for (int count = MAX_ROWS; count > 0; count--) {
      int side = shorter / count;
      if (side >= MIN_CELL_SIDE && picture.width() % side == 0 && picture.height() % side == 0) {
        SheetGrid grid = new SheetGrid(picture.width() / side, picture.height() / side);
        int cells = grid.columns() * grid.rows();
        // Four shapes in a square are more often one logo.
        if (cells >= (count == 1 ? 3 : 6)
            && cells <= ThemeLimits.ENTRIES
            && hasClearLines(picture, side)
            && 3 * differentCells(picture, grid) >= 2L * cells) {
          return Optional.of(grid);
        }
      }
    }
    return Optional.empty();
  }

  /** Whether gaps of its ground part a picture into rows and columns, as in a sheet of any kind. */
  static boolean looksLikeSheet(ArgbRaster picture) {
    int ground = picture.pixels()[0];
    BitSet columns = new BitSet();
    BitSet rows = new BitSet();
    for (int at = 0; at < picture.pixels().length; at++) {
      int pixel = picture.pixels()[at];
      if (Colours.alpha(pixel) > 127
          && (Colours.alpha(ground) < 128 || Colours.distance(pixel, ground) > SAME_GROUND)) {
        columns.set(at % picture.width());
        rows.set(at / picture.width());
      }
    }
    return evenRuns(columns) * evenRuns(rows) >= MIN_SPRITES;
  }

  /** How many runs of set bits there are, if all are of a like length; else none. */
  private static long evenRuns(BitSet bits) {
    IntSummaryStatistics lengths =
        IntStream.iterate(
                bits.nextSetBit(0),
                start -> start >= 0,
                start -> bits.nextSetBit(bits.nextClearBit(start)))
            .map(start -> bits.nextClearBit(start) - start)
            .summaryStatistics();
    return 2L * lengths.getMin() >= lengths.getMax() ? lengths.getCount() : 0;
  }

  /** Sprites may touch their cell's edge, but little goes on across it. */
  private static boolean hasClearLines(ArgbRaster picture, int side) {
    int places = 0;
    int crossings = 0;
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x += y % side == 0 && y > 0 ? 1 : side) {
        int before = y % side == 0 && y > 0 ? picture.colour(x, y - 1) : picture.colour(x - 1, y);
        places++;
        crossings +=
            Math.min(Colours.alpha(before), Colours.alpha(picture.colour(x, y))) > 127 ? 1 : 0;
      }
    }
    return crossings <= places / 40;
  }

  private static long differentCells(ArgbRaster picture, SheetGrid grid) {
    return IntStream.range(0, grid.columns() * grid.rows())
        .mapToObj(
            cell ->
                picture.cropped(
                    PictureRef.of("").withCell(grid.columns(), grid.rows(), cell).crop()))
        .filter(cell -> !cell.isBlank())
        .map(cell -> Arrays.hashCode(cell.pixels()))
        .distinct()
        .count();
  }
}
