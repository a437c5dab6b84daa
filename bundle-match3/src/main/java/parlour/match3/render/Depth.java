package parlour.match3.render;

/** What is drawn over what. */
final class Depth {
  static final int CELL = 1;
  static final int BELT = 2;
  static final int JELLY = 3;
  static final int MERGING = 4;
  static final int PIECE = 5;
  static final int COVER = 6;
  static final int ARROW = 7;
  static final int BLAST = 8;
  static final int POINTS = 9;
  static final int BANNER = 10;

  private Depth() {}
}
