package parlour.host.stage;

import parlour.host.art.Picture;

/** Paints a particle: a four-pointed star with a white centre. */
final class ParticlePainter {
  private static final int MAX_SIDE = 256;
  private static final double CURVE = 0.72;

  private ParticlePainter() {}

  static Picture paint(int colour, int size) {
    int side = Math.min(size, MAX_SIDE);
    int[] pixels = new int[side * side];
    for (int at = 0; at < pixels.length; at++) {
      int row = at / side;
      double x = Math.abs(2 * (at % side + 0.5) / side - 1);
      double y = Math.abs(2 * (row + 0.5) / side - 1);
      double inside = 1 - Math.pow(x, CURVE) - Math.pow(y, CURVE);
      double alpha = Math.max(0, Math.min(1, inside * side / 2 + 0.3));
      double white = Math.max(0, 0.9 - 2.6 * Math.hypot(x, y));
      pixels[at] = (int) (255 * alpha) << 24;
      for (int shift = 0; shift < 24; shift += 8) {
        int channel = (colour >> shift) & 0xFF;
        pixels[at] |= (int) ((channel + (255 - channel) * white) * alpha) << shift;
      }
    }
    return new Picture(side, side, 0, pixels);
  }
}
