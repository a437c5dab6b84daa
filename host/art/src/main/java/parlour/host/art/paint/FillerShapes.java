package parlour.host.art.paint;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.MainColour;

/** Chooses the drawn shapes that follow a theme's few pieces, so that no star follows a star. */
final class FillerShapes {
  /** The side at which pieces are compared, in pixels. */
  static final int SIDE = 24;

  /** How much of their joint area two silhouettes share if they look alike in any colours. */
  private static final double SAME_SHAPE = 0.88;

  private static final double SIMILAR_SHAPE = 0.5;
  private static final double SIMILAR_HUE_DEGREES = 28;
  private static final double MIN_CHROMA = 0.2;

  private FillerShapes() {}

  /** Whether {@link #choose} decides this kind, in a theme with so many pieces. */
  static boolean decides(int kind, int pieces) {
    return pieces > 0 && kind >= pieces && kind < PieceShapes.PIECES.size();
  }

  /** The host's own kind to draw for a kind, given the theme's pieces at {@link #SIDE}. */
  static int choose(int kind, List<ArgbRaster> pieces) {
    int shapes = PieceShapes.PIECES.size();
    boolean[] taken = new boolean[shapes];
    for (int shape = 0; shape < shapes; shape++) {
      ArgbRaster drawn = DefaultPiecePainter.paintPiece(shape, Looks.defaultColour(shape), SIDE);
      taken[shape] = pieces.stream().anyMatch(piece -> resemble(piece, drawn));
    }
    return IntStream.range(0, shapes)
        .mapToObj(step -> (pieces.size() + step) % shapes)
        .sorted(Comparator.comparing(shape -> taken[shape]))
        .toList()
        .get(kind - pieces.size());
  }

  private static boolean resemble(ArgbRaster one, ArgbRaster other) {
    int both = 0;
    int either = 0;
    for (int at = 0; at < one.pixels().length; at++) {
      boolean inOne = Colours.alpha(one.pixels()[at]) > 127;
      boolean inOther = Colours.alpha(other.pixels()[at]) > 127;
      both += inOne && inOther ? 1 : 0;
      either += inOne || inOther ? 1 : 0;
    }
    int colour = MainColour.of(one);
    double turn = Math.abs(Colours.hue(colour) - Colours.hue(MainColour.of(other)));
    boolean similarColour =
        Colours.chroma(colour) > MIN_CHROMA && Math.min(turn, 360 - turn) < SIMILAR_HUE_DEGREES;
    return both > either * (similarColour ? SIMILAR_SHAPE : SAME_SHAPE);
  }
}
