package parlour.match3.render;

/** What is drawn over what. */
final class Depth {
  static final int CELL = 1;
  static final int JELLY = 2;
  static final int MERGING = 3;
  static final int PIECE = 4;
  static final int COVER = 5;
  static final int EXIT = 6;
  static final int BLAST = 7;
  static final int POINTS = 8;
  static final int BANNER = 9;

  private Depth() {}
}
