package parlour.host.shell.table;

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
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.stage.Board;

/** The parts of the table screen, and where each one lies. */
final class TableView extends StackPane {
  private static final double LEAST_WING = 48;
  private static final double TITLE_WING = 176;
  private static final double TITLE_SHARE = 0.22;
  private static final double BEHIND_A_CARD = 0.55;

  final Heading heading;
  final Scoreboard scoreboard;
  final OutlookLight light;
  final SidePanel side;
  final Middle middle;
  final PauseCover cover;
  final StatusLine status = new StatusLine();
  final Popover popover;
  final ResultCard result;
  final Bar bar;
  private final Board board;

  TableView(Seat seat, Bar bar, ResultCard result) {
    this.board = seat.board();
    this.bar = bar;
    this.result = result;
    heading = new Heading(seat);
    scoreboard = new Scoreboard(seat);
    light = new OutlookLight(seat);
    side = new SidePanel(seat);
    middle = new Middle(board, side);
    cover = new PauseCover(seat);
    popover = new Popover(seat.shell(), this);
    StackPane room = Layout.growing(new StackPane(middle, cover, result));
    room.setMinHeight(0);
    room.setPrefHeight(0);
    HBox head =
        Layout.styled(
            Layout.row(Space.SMALL, wing(heading), scoreboard, wing(light)), "table-head");
    // Short of room, the figures and the far wing give way before the title does.
    heading
        .minWidthProperty()
        .bind(Bindings.min(TITLE_WING, widthProperty().multiply(TITLE_SHARE)));
    light.prefWidthProperty().bind(heading.minWidthProperty());
    VBox page = Layout.styled(Layout.column(0, head, room, status, bar), "table-page");
    page.setAlignment(Pos.CENTER);
    page.setMinSize(0, 0);

    getChildren().addAll(page, popover);
    getStylesheets().add(TableView.class.getResource("table.css").toExternalForm());
    Layout.id("table", this);
    Layout.id("board", board).setFocusTraversable(true);
    result
        .visibleProperty()
        .addListener((shown, was, is) -> board.setOpacity(is ? BEHIND_A_CARD : 1));
    widthProperty().addListener((width, was, is) -> bar.fit(is.doubleValue()));
    // A button that was clicked must not keep the arrow keys from the board.
    for (Node buttons : List.of(bar, light)) {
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
    } else if (cover.isVisible()) {
      cover.resumeButton().requestFocus();
    } else {
      board.requestFocus();
    }
  }

  /** The two wings share what the figures leave, so that those stay over the board's middle. */
  private static Region wing(Region wing) {
    wing.setPrefWidth(0);
    Layout.growing(wing).setMinWidth(LEAST_WING);
    return wing;
  }
}
