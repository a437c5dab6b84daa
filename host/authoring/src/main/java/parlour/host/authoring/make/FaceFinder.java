package parlour.host.authoring.make;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

/** Finds what may be faces in a small copy of a photograph: round patches of skin colour. */
final class FaceFinder {
  private static final int MIN_PIXELS = 12;

  /** The share of its bounding box that a face fills, at least; an oval fills 0.79. */
  private static final double MIN_FILL = 0.5;

  private FaceFinder() {}

  /** The box around the largest face and those of a like size, in the sample's pixels. */
  static Optional<Box> find(ArgbRaster sample) {
    BitSet skin = new BitSet();
    for (int at = 0; at < sample.pixels().length; at++) {
      skin.set(at, isSkin(sample.pixels()[at]));
    }
    int skinPixels = skin.cardinality();
    int facePixels = 0;
    List<Box> faces = new ArrayList<>();
    while (!skin.isEmpty()) {
      int before = skin.cardinality();
      Box patch = removePatch(skin, sample.width());
      int pixels = before - skin.cardinality();
      if (isFace(patch, pixels, sample)) {
        faces.add(patch);
        facePixels += pixels;
      }
    }
    double widest = faces.stream().mapToDouble(Box::width).max().orElse(0);
    // Beside a lot of sand or wood, a small round patch is most likely more of the same.
    return 3 * facePixels < skinPixels
        ? Optional.empty()
        : faces.stream().filter(face -> face.width() > 0.6 * widest).reduce(FaceFinder::union);
  }

  /** Skin of any tone lies in a narrow range of hue, and is neither grey nor vivid. */
  static boolean isSkin(int colour) {
    double hue = Colours.hue(colour);
    double saturation = 255 * Colours.chroma(colour) / Math.max(1, Colours.red(colour));
    return hue > 5
        && hue < 42
        && saturation > 0.16
        && saturation < 0.68
        && Colours.red(colour) > 60;
  }

  private static boolean isFace(Box patch, int pixels, ArgbRaster sample) {
    double tallness = patch.height() / patch.width();
    return pixels >= MIN_PIXELS
        && pixels > MIN_FILL * patch.width() * patch.height()
        && tallness > 0.7
        && tallness < 2
        && patch.x() > 0
        && patch.x() + patch.width() < sample.width()
        && patch.y() + patch.height() < sample.height();
  }

  /** Clears the first connected patch of pixels, and gives its bounding box. */
  private static Box removePatch(BitSet pixels, int width) {
    int first = pixels.nextSetBit(0);
    Box bounds = pixel(first, width);
    Deque<Integer> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      int at = open.pop();
      if (at >= 0 && pixels.get(at)) {
        pixels.clear(at);
        bounds = union(bounds, pixel(at, width));
        open.addAll(
            List.of(
                at - width,
                at + width,
                at % width > 0 ? at - 1 : at,
                (at + 1) % width > 0 ? at + 1 : at));
      }
    }
    return bounds;
  }

  private static Box pixel(int at, int width) {
    int row = at / width;
    return new Box(at % width, row, 1, 1);
  }

  private static Box union(Box one, Box other) {
    double left = Math.min(one.x(), other.x());
    double top = Math.min(one.y(), other.y());
    return new Box(
        left,
        top,
        Math.max(one.x() + one.width(), other.x() + other.width()) - left,
        Math.max(one.y() + one.height(), other.y() + other.height()) - top);
  }
}
