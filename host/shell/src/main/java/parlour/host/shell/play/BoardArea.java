package parlour.host.shell.play;

import javafx.scene.layout.Region;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.Spacing;
import parlour.host.stage.BoardView;

/**
 * The room between the counters and the toolbar: the board in its middle, and any panel beside it.
 */
final class BoardArea extends Region {
  /** The board keeps at least this share of the width, or else the panel goes. */
  private static final double BOARD_SHARE = 0.6;

  private final BoardView board;
  private final TallyPanel side;
  private double aspect = 1;
  private boolean wantsSide;

  BoardArea(BoardView board, TallyPanel side) {
    this.board = board;
    this.side = side;
    getChildren().addAll(board, side);
    setMinSize(0, 0);
  }

  /** Makes room for a position. A panel that has come stays until the next deal. */
  void fit(PositionView view, boolean dealt) {
    double shape = view.scene().width() / view.scene().height();
    boolean wanted = TallyPanel.isNeededBy(view) || (wantsSide && !dealt);
    if (shape != aspect || wanted != wantsSide) {
      aspect = shape;
      wantsSide = wanted;
      requestLayout();
    }
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    double left = width - TallyPanel.WIDTH - Spacing.MEDIUM;
    side.setVisible(wantsSide && left >= BOARD_SHARE * width);
    if (!side.isVisible()) {
      // All of the room, so that a swipe may start beside the board too.
      board.resizeRelocate(0, 0, width, height);
      return;
    }
    double boardWidth = snapSizeX(Math.min(left, height * aspect));
    double x = snapPositionX(Math.min((width - boardWidth) / 2, left - boardWidth));
    board.resizeRelocate(x, 0, boardWidth, height);
    double boardHeight = Math.min(height, boardWidth / aspect) - 2 * Spacing.SMALL;
    side.resizeRelocate(
        x + boardWidth + Spacing.MEDIUM,
        snapPositionY((height - boardHeight) / 2),
        TallyPanel.WIDTH,
        snapSizeY(Math.min(boardHeight, side.prefHeight(TallyPanel.WIDTH))));
  }
}
