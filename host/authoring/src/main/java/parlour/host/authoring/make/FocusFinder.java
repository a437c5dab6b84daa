package parlour.host.authoring.make;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;

/** Chooses the square of a photograph that most likely holds its subject. */
final class FocusFinder {
  private static final int SAMPLE_SIDE = 48;
  private static final int FACE_SAMPLE_SIDE = 72;

  /** The least share of the shorter side that is kept, in case a face is something else. */
  private static final double MIN_SQUARE = 0.4;

  /** More skin colour than this share is sand, wood or a close-up, and says nothing of a face. */
  private static final double MAX_SKIN = 0.4;

  private static final double MIN_SKIN = 0.003;

  private FocusFinder() {}

  /** A square within {@link Box#UNIT}: close around any faces, or else as large as can be. */
  static Box square(DecodedImage photo) {
    double aspect = Math.max(0.25, Math.min(4, photo.aspect()));
    ArgbRaster sample =
        photo.stretched(
            (int) (FACE_SAMPLE_SIDE * Math.max(1, aspect)),
            (int) (FACE_SAMPLE_SIDE / Math.min(1, aspect)));
    return FaceFinder.find(sample)
        .filter(faces -> aspect == photo.aspect())
        .map(faces -> around(faces, sample))
        .orElseGet(() -> largestSquare(photo));
  }

  /** Frames hide a square's edges, so faces near the photograph's own get a smaller square. */
  private static Box around(Box faces, ArgbRaster sample) {
    double size = Math.max(faces.width(), faces.height());
    double toEdge =
        Math.min(
            Math.min(faces.centreX(), sample.width() - faces.centreX()),
            Math.min(faces.centreY(), sample.height() - faces.centreY()));
    double wanted =
        Math.max(
            MIN_SQUARE * FACE_SAMPLE_SIDE,
            Math.max(1.9 * size, Math.min(2.8 * size, 2.2 * toEdge)));
    double side = Math.min(FACE_SAMPLE_SIDE, wanted);
    return Box.around(
        faces.centreX() / sample.width(),
        faces.centreY() / sample.height(),
        side / sample.width(),
        side / sample.height());
  }

  private static Box largestSquare(DecodedImage photo) {
    boolean tall = photo.aspect() < 1;
    double length = Math.min(photo.aspect(), 1 / photo.aspect());
    // The head of a standing person is near the top, and nearer the taller the picture is.
    double usual = (1 - length) * (!tall ? 0.5 : length > 0.6 ? 0.35 : 0.1);
    double start =
        face(photo.stretched(SAMPLE_SIDE, SAMPLE_SIDE), tall, length)
            .map(centre -> Math.max(0, Math.min(1 - length, centre - length * (tall ? 0.45 : 0.5))))
            .orElse(usual);
    return tall ? new Box(0, start, 1, length) : new Box(start, 0, length, 1);
  }

  /** Where along the longer side the most skin is; higher up counts for more than arms and legs. */
  private static Optional<Double> face(ArgbRaster sample, boolean tall, double length) {
    double[] skin = new double[SAMPLE_SIDE];
    int count = 0;
    for (int y = 0; y < SAMPLE_SIDE; y++) {
      for (int x = 0; x < SAMPLE_SIDE; x++) {
        if (FaceFinder.isSkin(sample.colour(x, y))) {
          skin[tall ? y : x] += Math.pow(1 - (double) y / SAMPLE_SIDE, 3);
          count++;
        }
      }
    }
    double share = (double) count / sample.pixels().length;
    if (share < MIN_SKIN || share > MAX_SKIN) {
      return Optional.empty();
    }
    IntToDoubleFunction near =
        centre ->
            IntStream.range(0, SAMPLE_SIDE)
                .mapToDouble(
                    at ->
                        skin[at]
                            * Math.max(
                                0, 1 - Math.pow((at - centre) / (0.5 * length * SAMPLE_SIDE), 2)))
                .sum();
    return IntStream.range(0, SAMPLE_SIDE)
        .boxed()
        .max(Comparator.comparingDouble(near::applyAsDouble))
        .map(at -> (at + 0.5) / SAMPLE_SIDE);
  }
}
