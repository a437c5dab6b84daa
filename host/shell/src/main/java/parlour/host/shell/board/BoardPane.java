package parlour.host.shell.board;

import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import parlour.api.Keypad;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.stage.BoardView;
import parlour.host.stage.ZoomControls;

/** A board with what some games need at hand: an on-screen keypad, and buttons that zoom. */
public final class BoardPane extends Region {
  private static final MessageBundle TEXTS = MessageBundle.beside(BoardPane.class);

  /** A keypad beside the board takes this share of the board's height as its width. */
  private static final double SIDE_KEYPAD = 0.38;

  /** Each row of a keypad under the board takes this share of the board's width as its height. */
  private static final double KEYPAD_ROW = 0.12;

  private static final double WIDE_WINDOW = 1.3;

  private final BoardView board;
  private final KeypadPanel keypad;
  private final BoardKeys keys;
  private final Region zoomButtons;
  private double sceneAspect = 1;
  private boolean beside;

  public BoardPane(
      BoardView board,
      ControlFactory controls,
      KeyBindings bindings,
      BoardFactory boards,
      BackgroundTasks tasks) {
    this.board = board;
    keypad =
        new KeypadPanel(
            controls,
            boards,
            tasks.serial(),
            key -> {
              board.requestFocus();
              board.controls().type(key);
            });
    keys = new BoardKeys(board, bindings);
    ZoomControls zoom = board.zoom();
    Button in = zoomButton(controls, LineIcon.PLUS, "zoom-in", zoom::zoomIn);
    Button out = zoomButton(controls, LineIcon.MINUS, "zoom-out", zoom::zoomOut);
    Button fit = zoomButton(controls, LineIcon.FIT, "zoom-fit", zoom::zoomToFit);
    out.disableProperty().bind(zoom.zoomed().not());
    fit.disableProperty().bind(zoom.zoomed().not());
    zoomButtons = Layouts.styled(Layouts.column(Spacing.TINY, in, out, fit), "zoom-buttons");
    zoomButtons.visibleProperty().bind(zoom.zoomable());
    getChildren().addAll(board, keypad, zoomButtons);
    getStylesheets()
        .add(Objects.requireNonNull(BoardPane.class.getResource("board.css")).toExternalForm());
    visibleProperty().bind(board.visibleProperty());
    setMinSize(0, 0);
  }

  /** Follows a position, or a change of theme. */
  public void show(PositionView view) {
    Optional<Keypad> wanted = view.mode().keypad();
    sceneAspect = view.scene().width() / view.scene().height();
    keys.setKeypad(wanted.filter(any -> view.isPlaying()));
    keypad.show(wanted, view.standing().keyInks(), view.game());
    keypad.setDisable(!view.isPlaying());
  }

  /**
   * Chooses the keypad's side for an area of this size, and gives the width over height of the
   * whole.
   */
  public double arrangeIn(double width, double height) {
    beside = keypad.isNarrow() && width > WIDE_WINDOW * height * sceneAspect;
    keypad.setUpright(beside);
    return beside ? sceneAspect + SIDE_KEYPAD : 1 / (1 / sceneAspect + KEYPAD_ROW * keypad.rows());
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    if (beside) {
      double room = snapSizeX(width * SIDE_KEYPAD / (sceneAspect + SIDE_KEYPAD));
      double across = Math.max(0, room - Spacing.MEDIUM);
      double down = Math.min(height, across * keypad.rows() / keypad.columns());
      width -= room;
      keypad.resizeRelocate(
          width + Spacing.MEDIUM, snapPositionY((height - down) / 2), across, down);
    } else {
      double share = KEYPAD_ROW * keypad.rows();
      double room = snapSizeY(height * share / (1 / sceneAspect + share));
      height -= room;
      keypad.resizeRelocate(0, height, width, room);
    }
    board.resizeRelocate(0, 0, width, height);
    placeZoomButtons();
  }

  /** By the board's lower right corner: beside it where the window has room, or else over it. */
  private void placeZoomButtons() {
    zoomButtons.autosize();
    // The pane is wider than the scene where a swipe may start beside the board.
    double drawn = Math.min(board.getWidth(), board.getHeight() * sceneAspect);
    double edge = beside ? getWidth() : (getWidth() + drawn) / 2;
    double limit = getParent().getLayoutBounds().getWidth() - getLayoutX() - Spacing.SMALL;
    zoomButtons.relocate(
        snapPositionX(Math.min(edge + Spacing.TINY, limit - zoomButtons.getWidth())),
        board.getHeight() - zoomButtons.getHeight() - Spacing.SMALL);
  }

  private static Button zoomButton(
      ControlFactory controls, LineIcon icon, String id, Runnable action) {
    Button button = Layouts.id(id, controls.iconButton(icon, TEXTS.message(id), action));
    button.setFocusTraversable(false);
    return button;
  }
}
