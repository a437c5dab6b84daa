package parlour.host.shell.play;

import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.shell.board.BoardPane;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.ShrinkPane;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.ending.ResultPanel;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.hud.LevelIntro;
import parlour.host.shell.hud.Scoreboard;
import parlour.host.shell.hud.TallyPanel;
import parlour.host.shell.lessons.LessonPanel;
import parlour.host.stage.BoardView;

/** The parts of the play screen: the board with its panels, a line of status, and the toolbar. */
final class PlayLayout extends StackPane {
  private static final double DIMMED_OPACITY = 0.45;

  final PlayHeading heading;
  final LevelIntro intro;
  final PausePanel pausePanel;
  final ResultPanel result;
  final OutlookIndicator outlook;
  final PlayToolbar bar;
  final Popover popover;
  final BoardArea boardArea;
  final StatusLine status = new StatusLine();
  private final BoardView board;

  PlayLayout(
      BoardView board,
      BoardPane boardPane,
      PlayHeading heading,
      LevelIntro intro,
      PausePanel pausePanel,
      ResultPanel result,
      OutlookIndicator outlook,
      PlayToolbar bar,
      Popover popover,
      Scoreboard scoreboard,
      TallyPanel tallies,
      LessonPanel lesson) {
    this.board = board;
    this.heading = heading;
    this.intro = intro;
    this.pausePanel = pausePanel;
    this.result = result;
    this.outlook = outlook;
    this.bar = bar;
    this.popover = popover;

    popover.setRestoreFocus(this::requestFocus);
    ShrinkPane introPane = new ShrinkPane(intro);
    introPane.setMouseTransparent(true);
    boardArea =
        new BoardArea(
            boardPane,
            heading,
            scoreboard,
            tallies,
            lesson,
            new StackPane(introPane, pausePanel, result));
    HBox statusRow = Layouts.styled(Layouts.row(Spacing.SMALL, status, outlook), "status-row");
    statusRow.setAlignment(Pos.BOTTOM_CENTER);
    ShrinkPane fittedBar = new ShrinkPane(bar);
    fittedBar.setMinHeight(USE_PREF_SIZE);
    VBox page =
        Layouts.styled(
            Layouts.column(0, Layouts.growing(boardArea), statusRow, fittedBar), "play-page");
    page.setMinSize(0, 0);
    getChildren().addAll(page, popover);
    getStylesheets()
        .add(Objects.requireNonNull(PlayLayout.class.getResource("play.css")).toExternalForm());
    Layouts.id("play-screen", this);
    Layouts.id("board", board).setFocusTraversable(true);
    result.visibleProperty().subscribe(shown -> board.setOpacity(shown ? DIMMED_OPACITY : 1));
    widthProperty().subscribe((was, is) -> bar.fit(is.doubleValue()));
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> intro.hide());
    addEventFilter(KeyEvent.KEY_PRESSED, event -> intro.hide());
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

  /** Hides the board while the clock is stopped, so that nobody can think for free. */
  void setPaused(boolean paused) {
    boolean focused = hasFocus(board) || hasFocus(pausePanel);
    board.setVisible(!paused);
    pausePanel.setVisible(paused);
    if (focused) {
      requestFocus();
    }
  }

  /** Runs a change of what is in the board's place, and has the focus follow. */
  void keepingFocus(Runnable change) {
    boolean focused = hasFocus(this) && !popover.isVisible();
    change.run();
    if (focused) {
      requestFocus();
    }
  }

  // Node.isFocusWithin would say no while the window is minimised or behind another.
  private static boolean hasFocus(Node part) {
    return part.getScene() != null && Focus.isWithin(part.getScene().getFocusOwner(), part);
  }
}
