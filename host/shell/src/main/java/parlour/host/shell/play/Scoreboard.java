package parlour.host.shell.play;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import parlour.api.Counter;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;
import parlour.host.stage.BoardView;

/** The score, the best and the counters, in a row that shrinks to fit its room. */
final class Scoreboard extends Region {
  private static final MessageBundle TEXTS = MessageBundle.beside(Scoreboard.class);

  /** A move of so few beats is over too soon to be counted along with. */
  private static final int MAX_UNCOUNTED_BEATS = 2;

  private final BoardView board;
  private final BoardFactory boards;
  private final PictureFactory pictures;
  private final HBox row = Layouts.row(Spacing.SMALL);
  private final Scale shrink = new Scale();
  private final Map<String, ScoreTile> figures = new LinkedHashMap<>();

  Scoreboard(BoardView board, BoardFactory boards, PictureFactory pictures) {
    this.board = board;
    this.boards = boards;
    this.pictures = pictures;

    row.getTransforms().add(shrink);
    getChildren().add(row);
    setMinWidth(0);
    board
        .beatsToGo()
        .addListener(
            (beats, was, is) -> {
              if (is.intValue() < was.intValue()) {
                countUp(1 - is.doubleValue() / was.doubleValue());
              }
            });
  }

  /** What a mode calls its score. */
  static Message scoreName(PositionView view) {
    return view.game()
        .texts()
        .find("mode." + view.mode().id() + ".score")
        .orElse(TEXTS.message("score"));
  }

  /** Whether a counter belongs beside the board and not above it. */
  static boolean isTally(Counter counter) {
    return counter.look().isPresent() && counter.target().isEmpty();
  }

  /** Shows a position's counters. During a cascade they count up beat by beat with the board. */
  void show(PositionView view, OptionalLong best) {
    BoardStyle style = boards.style(view.game());
    Map<String, ScoreTile> before = new HashMap<>(figures);
    figures.clear();
    figure("score", before)
        .show(style, scoreName(view), Counter.of("score", view.standing().score()));
    best.ifPresent(
        value ->
            figure("best", before).show(style, TEXTS.message("best"), Counter.of("best", value)));
    for (Counter counter : view.standing().counters()) {
      if (!isTally(counter)) {
        figure("counter-" + counter.id(), before)
            .show(style, view.game().texts().message(counter.name()), counter);
      }
    }
    List<Node> wanted = List.copyOf(figures.values());
    if (!row.getChildren().equals(wanted)) {
      row.getChildren().setAll(wanted);
    }
    countUp(board.beatsToGo().get() > MAX_UNCOUNTED_BEATS ? 0 : 1);
  }

  @Override
  protected double computePrefWidth(double height) {
    return row.prefWidth(-1);
  }

  @Override
  protected double computePrefHeight(double width) {
    return row.prefHeight(-1);
  }

  @Override
  protected void layoutChildren() {
    double width = snapSizeX(row.prefWidth(-1));
    double height = snapSizeY(row.prefHeight(-1));
    double factor = width > getWidth() ? getWidth() / width : 1;
    shrink.setX(factor);
    shrink.setY(factor);
    row.resizeRelocate(
        snapPositionX((getWidth() - width * factor) / 2),
        snapPositionY((getHeight() - height * factor) / 2),
        width,
        height);
  }

  private ScoreTile figure(String id, Map<String, ScoreTile> before) {
    return figures.computeIfAbsent(
        id, key -> before.containsKey(key) ? before.get(key) : new ScoreTile(pictures, key));
  }

  private void countUp(double share) {
    figures.values().forEach(tile -> tile.countUp(share));
  }
}
