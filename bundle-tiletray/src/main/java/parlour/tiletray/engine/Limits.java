package parlour.tiletray.engine;

/** How large a layout or a typed position may be. */
final class Limits {
  /** The most tiles on the board and in the piles together. */
  static final int TILES = 999;

  /** The greatest {@code x} or {@code y}. */
  static final int COORDINATE = 199;

  /** The highest layer, or place in a pile. */
  static final int LAYER = 999;

  /** The most triples that a tile can be frozen for. */
  static final int FROZEN_TRIPLES = 99;

  private Limits() {}
}
