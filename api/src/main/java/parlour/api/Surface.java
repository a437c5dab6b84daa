package parlour.api;

/** The furniture of a game. A surface fills a box of any shape. */
public enum Surface implements Look {
  /** The ground under everything. */
  BOARD,
  /** A hollow for one piece or tile. */
  CELL,
  /** A raised, blank tile to put a piece or a label on. */
  TILE,
  /** A raised tile that lies face down. */
  TILE_BACK,
  /** A rack for tiles that are off the board. */
  TRAY,
  /** A solid block that nothing passes. Walls side by side look like one. */
  WALL
}
