package parlour.host.authoring.make;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;

/** Chooses the square of a photograph that most likely holds its subject. */
final class FocusFinder {
  private static final int SAMPLE_SIDE = 48;

  /** More skin colour than this share is sand, wood or a close-up, and says nothing of a face. */
  private static final double MAX_SKIN = 0.4;

  private static final double MIN_SKIN = 0.003;

  private FocusFinder() {}

  /** The largest square, within {@link Box#UNIT}. It is around a face, if skin suggests one. */
  static Box square(DecodedImage photo) {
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
        if (isSkin(sample.colour(x, y))) {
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

  /** Skin of any tone lies in a narrow range of hue, and is neither grey nor vivid. */
  private static boolean isSkin(int colour) {
    double hue = Colours.hue(colour);
    double saturation = 255 * Colours.chroma(colour) / Math.max(1, Colours.red(colour));
    return hue > 5
        && hue < 42
        && saturation > 0.16
        && saturation < 0.68
        && Colours.red(colour) > 60;
  }
}
