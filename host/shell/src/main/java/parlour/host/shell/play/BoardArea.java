package parlour.host.shell.play;

import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import parlour.api.Gesture;
import parlour.host.play.PositionView;
import parlour.host.shell.board.BoardPane;
import parlour.host.shell.controls.ShrinkPane;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.hud.Scoreboard;
import parlour.host.shell.hud.TallyPanel;
import parlour.host.shell.lessons.LessonPanel;

/**
 * All that is over the status line: it places the board and its panels as {@link PlayGeometry}
 * says.
 */
final class BoardArea extends Region {
  private static final double MAX_STRIP_WIDTH = 680;
  private static final double ROW_TALLIES_WIDTH = 304;

  private final BoardPane board;
  private final PlayHeading heading;
  private final Scoreboard scoreboard;
  private final TallyPanel tallies;
  private final LessonPanel lesson;
  private final StackPane overlays;
  private final ShrinkPane counters;
  private double sceneAspect = 1;
  private double aspect = 1;
  private boolean wantsTallies;
  private boolean swipes;

  BoardArea(
      BoardPane board,
      PlayHeading heading,
      Scoreboard scoreboard,
      TallyPanel tallies,
      LessonPanel lesson,
      StackPane overlays) {
    this.board = board;
    this.heading = heading;
    this.scoreboard = scoreboard;
    this.tallies = tallies;
    this.lesson = lesson;
    this.overlays = overlays;
    counters = new ShrinkPane(scoreboard);
    overlays.setPickOnBounds(false);
    getChildren().addAll(board, heading, counters, tallies, lesson, overlays);
    lesson.visibleProperty().subscribe((was, is) -> requestLayout());
    setMinSize(0, 0);
    setPrefSize(0, 0);
  }

  /** Makes room for a position. Tallies that have come stay until the next deal. */
  void fit(PositionView view, boolean dealt) {
    board.show(view);
    double shape = view.scene().width() / view.scene().height();
    boolean wanted = TallyPanel.isNeededBy(view) || (wantsTallies && !dealt);
    if (dealt || shape != sceneAspect || wanted != wantsTallies) {
      sceneAspect = shape;
      wantsTallies = wanted;
      swipes = view.mode().gestures().contains(Gesture.SLIDE);
      requestLayout();
    }
  }

  @Override
  protected void layoutChildren() {
    PlayGeometry.Extra extra =
        lesson.isVisible()
            ? PlayGeometry.Extra.LESSON
            : wantsTallies ? PlayGeometry.Extra.TALLIES : PlayGeometry.Extra.NONE;
    aspect = board.arrangeIn(getWidth(), getHeight());
    PlayGeometry geometry = PlayGeometry.of(getWidth(), getHeight(), aspect, extra);
    placeBoard(geometry.board());
    boolean inRow =
        placeCounters(geometry, extra == PlayGeometry.Extra.TALLIES && geometry.extra().isEmpty());
    tallies.setInRow(inRow);
    tallies.setVisible(
        inRow || (extra == PlayGeometry.Extra.TALLIES && geometry.extra().isPresent()));
    geometry
        .extra()
        .ifPresent(
            room -> {
              lesson.arrange(room.getHeight() > PlayGeometry.STRIP_HEIGHT, room.getWidth());
              centre(lesson.isVisible() ? lesson : tallies, room);
            });
  }

  private void placeBoard(Rectangle2D room) {
    double margin = Math.min(room.getMinX(), getWidth() - room.getMaxX());
    // A swipe may start beside the board too, unless that room would let the board grow.
    double beside = swipes && room.getWidth() + 1 >= room.getHeight() * aspect ? margin : 0;
    board.resizeRelocate(
        room.getMinX() - beside, room.getMinY(), room.getWidth() + 2 * beside, room.getHeight());
    overlays.resizeRelocate(room.getMinX() - margin, 0, room.getWidth() + 2 * margin, getHeight());
  }

  /** Places the counters, and says whether tallies that have no other place joined their row. */
  private boolean placeCounters(PlayGeometry geometry, boolean withTallies) {
    Rectangle2D room = geometry.counters();
    scoreboard.setVertical(geometry.beside());
    if (geometry.beside()) {
      counters.resizeRelocate(room.getMinX(), room.getMinY(), room.getWidth(), room.getHeight());
      heading.resizeRelocate(0, 0, geometry.board().getMinX(), PlayGeometry.HEADING_HEIGHT);
      return false;
    }
    double width = Math.min(room.getWidth(), counters.prefWidth(-1));
    boolean joined = withTallies && width + Spacing.SMALL + ROW_TALLIES_WIDTH <= room.getWidth();
    double whole = joined ? width + Spacing.SMALL + ROW_TALLIES_WIDTH : width;
    double x = snapPositionX(Math.max(room.getMinX(), (getWidth() - whole) / 2));
    if (joined) {
      tallies.resizeRelocate(x + width + Spacing.SMALL, 2, ROW_TALLIES_WIDTH, room.getHeight() - 4);
    }
    counters.resizeRelocate(x, 0, width, room.getHeight());
    heading.resizeRelocate(0, 0, x - Spacing.TINY, room.getHeight());
    return joined;
  }

  private void centre(Region panel, Rectangle2D room) {
    double width = Math.min(room.getWidth(), MAX_STRIP_WIDTH);
    double height = snapSizeY(Math.min(room.getHeight(), panel.prefHeight(width)));
    panel.resizeRelocate(
        snapPositionX(room.getMinX() + (room.getWidth() - width) / 2),
        snapPositionY(room.getMinY() + (room.getHeight() - height) / 2),
        width,
        height);
  }
}
