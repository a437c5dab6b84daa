package parlour.host.shell.play;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.stage.BoardView;

/** The parts of the play screen, and where each one lies. */
final class PlayLayout extends StackPane {
  private static final double MIN_SIDE_WIDTH = 48;
  private static final double TITLE_WIDTH = 176;
  private static final double TITLE_SHARE = 0.22;
  private static final double DIMMED_OPACITY = 0.55;

  final PlayHeading heading;
  final Scoreboard scoreboard;
  final OutlookIndicator outlook;
  final TallyPanel side;
  final BoardArea boardArea;
  final PausePanel pausePanel;
  final StatusLine status = new StatusLine();
  final Popover popover;
  final ResultPanel result;
  final PlayToolbar bar;
  private final BoardView board;

  PlayLayout(
      BoardView board,
      PlayHeading heading,
      Scoreboard scoreboard,
      OutlookIndicator outlook,
      TallyPanel side,
      PausePanel pausePanel,
      ResultPanel result,
      PlayToolbar bar,
      Popover popover) {
    this.board = board;
    this.heading = heading;
    this.scoreboard = scoreboard;
    this.outlook = outlook;
    this.side = side;
    this.pausePanel = pausePanel;
    this.result = result;
    this.bar = bar;
    this.popover = popover;
    boardArea = new BoardArea(board, side);
    popover.setRestoreFocus(this::requestFocus);
    StackPane room = Layouts.growing(new StackPane(boardArea, pausePanel, result));
    room.setMinHeight(0);
    room.setPrefHeight(0);
    HBox head =
        Layouts.styled(
            Layouts.row(Spacing.SMALL, headerSide(heading), scoreboard, headerSide(outlook)),
            "play-header");
    // Short of room, the counters and the far side give way before the title does.
    heading
        .minWidthProperty()
        .bind(Bindings.min(TITLE_WIDTH, widthProperty().multiply(TITLE_SHARE)));
    outlook.prefWidthProperty().bind(heading.minWidthProperty());
    VBox page = Layouts.styled(Layouts.column(0, head, room, status, bar), "play-page");
    page.setAlignment(Pos.CENTER);
    page.setMinSize(0, 0);

    getChildren().addAll(page, popover);
    getStylesheets().add(PlayLayout.class.getResource("play.css").toExternalForm());
    Layouts.id("play-screen", this);
    Layouts.id("board", board).setFocusTraversable(true);
    result
        .visibleProperty()
        .addListener((shown, was, is) -> board.setOpacity(is ? DIMMED_OPACITY : 1));
    widthProperty().addListener((width, was, is) -> bar.fit(is.doubleValue()));
    // A button that was clicked must not keep the arrow keys from the board.
    for (Node buttons : List.of(bar, outlook)) {
      buttons.addEventFilter(
          MouseEvent.MOUSE_PRESSED,
          event ->
              Platform.runLater(
                  () -> {
                    if (buttons.isFocusWithin()) {
                      requestFocus();
                    }
                  }));
    }
  }

  /** Gives the focus to whatever is in the board's place. */
  @Override
  public void requestFocus() {
    if (result.isVisible()) {
      result.takeFocus();
    } else if (pausePanel.isVisible()) {
      pausePanel.resumeButton().requestFocus();
    } else {
      board.requestFocus();
    }
  }

  /** The two sides share what the counters leave, so that those stay over the board's middle. */
  private static Region headerSide(Region side) {
    side.setPrefWidth(0);
    Layouts.growing(side).setMinWidth(MIN_SIDE_WIDTH);
    return side;
  }
}
