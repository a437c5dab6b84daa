package parlour.solitaire.render;

import parlour.api.Box;
import parlour.solitaire.engine.Area;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Pile;

/**
 * Where piles and cards lie, in card widths. A long column closes up, so the table keeps its size.
 */
record TableLayout(Game game) {
  private static final double MARGIN = 0.2;
  private static final double PITCH = 1.13;
  private static final double COLUMNS_TOP = MARGIN + CardLooks.HEIGHT + 0.22;
  private static final double COLUMNS_HEIGHT = 4.7;
  private static final double FACE_UP_STEP = 0.38;
  private static final double FACE_DOWN_STEP = 0.13;
  private static final double WASTE_STEP = 0.54;

  /** How much higher each card of the stock lies, which shows how thick it is. */
  private static final double STOCK_STEP = 0.02;

  private static final int CARDS_A_STOCK_STEP = 6;

  Box whole() {
    double width = 2 * MARGIN + (game.variant().columns() - 1) * PITCH + 1;
    return new Box(0, 0, width, COLUMNS_TOP + COLUMNS_HEIGHT + MARGIN);
  }

  Box place(Pile pile) {
    int lane =
        switch (pile.area()) {
          case STOCK, CELL, COLUMN -> pile.number();
          case WASTE -> 1;
          case FOUNDATION -> game.variant().columns() - Card.SUITS + pile.number();
        };
    double top = pile.area() == Area.COLUMN ? COLUMNS_TOP : MARGIN;
    return new Box(MARGIN + lane * PITCH, top, 1, CardLooks.HEIGHT);
  }

  Box card(Pile pile, int index) {
    Box place = place(pile);
    return switch (pile.area()) {
      case CELL, FOUNDATION -> place;
      case STOCK -> {
        int steps = index / CARDS_A_STOCK_STEP;
        yield place.shift(-STOCK_STEP * steps, -STOCK_STEP * steps);
      }
      case WASTE -> {
        int firstSpread = Math.max(0, pile.size() - game.draw());
        yield place.shift(WASTE_STEP * Math.max(0, index - firstSpread), 0);
      }
      case COLUMN -> place.shift(0, drop(pile, index));
    };
  }

  /** Face-down cards give up their room first, so that indices stay legible. */
  private static double drop(Pile column, int index) {
    int down = column.faceDown();
    int up = column.size() - 1 - down;
    double room = COLUMNS_HEIGHT - CardLooks.HEIGHT;
    boolean fits = down * FACE_DOWN_STEP + up * FACE_UP_STEP <= room;
    double downStep = fits ? FACE_DOWN_STEP : Math.min(FACE_DOWN_STEP / 2, room / column.size());
    double upStep = Math.min(FACE_UP_STEP, (room - down * downStep) / Math.max(1, up));
    return Math.min(index, down) * downStep + Math.max(0, index - down) * upStep;
  }
}
