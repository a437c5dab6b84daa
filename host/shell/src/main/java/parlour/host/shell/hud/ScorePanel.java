package parlour.host.shell.hud;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.api.Mode;
import parlour.api.Standing;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.LookIcon;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;

/**
 * The score or the playing time, the bar of stars, and in small the best and the plain counters.
 */
final class ScorePanel extends GridPane {
  private static final MessageBundle TEXTS = MessageBundle.beside(ScorePanel.class);
  private static final double ICON_SIZE = 28;

  private final LookIcon icon;
  private final Label name = ControlFactory.blankLabel("caption", "muted");
  private final Label score = Layouts.id("score", ControlFactory.blankLabel("value"));
  private final StarBar stars;
  private final VBox main;
  private final GridPane details = Layouts.styled(new GridPane(), "details");
  private final Map<String, DetailRow> rows = new HashMap<>();

  ScorePanel(PictureFactory pictures, UiAnimations animations) {
    icon = pictures.lookIcon(ICON_SIZE);
    stars = new StarBar(animations);
    score.setGraphic(icon);
    main = Layouts.styled(Layouts.column(0, name, score, stars), "main");
    Layouts.styled(this, "panel", "score-panel");
  }

  void show(BoardStyle style, Mode mode, Standing standing, OptionalLong best, boolean vertical) {
    name.setText(
        style.say(
            mode.isTimeResult() ? TEXTS.message("time") : Counters.scoreName(style.game(), mode)));
    if (!mode.isTimeResult()) {
      score.setText(Formats.number(standing.score()));
    }
    icon.show(style, mode.scoreIcon());
    score.setGraphic(mode.scoreIcon().isPresent() ? icon : null);
    Layouts.show(stars, !standing.starScores().isEmpty());
    stars.show(standing.score(), standing.starScores());
    List<DetailRow> shown = new ArrayList<>();
    best.stream()
        .filter(value -> value != 0)
        .forEach(
            value ->
                shown.add(
                    row("best", style.say(TEXTS.message("best")), Formats.result(mode, value))));
    for (Counter counter : Counters.withRole(standing, Counter.Role.PLAIN)) {
      if (!Counters.isTally(counter)) {
        shown.add(
            row("counter-" + counter.id(), style.say(counter.name()), Counters.value(counter)));
      }
    }
    int perColumn = vertical ? Integer.MAX_VALUE : 3;
    for (int at = 0; at < shown.size(); at++) {
      setConstraints(shown.get(at), at / perColumn, at % perColumn);
      setHgrow(shown.get(at), Priority.ALWAYS);
    }
    if (!details.getChildren().equals(shown)) {
      details.getChildren().setAll(shown);
    }
    Layouts.lineUp(this, vertical, shown.isEmpty() ? List.of(main) : List.of(main, details));
  }

  /** Shows the playing time, in a mode where that is the result. */
  void showTime(Duration time) {
    score.setText(Formats.clock(time.toSeconds()));
  }

  private DetailRow row(String id, String label, String value) {
    DetailRow row = rows.computeIfAbsent(id, DetailRow::new);
    row.label.setText(label);
    row.value.setText(value);
    return row;
  }

  private static final class DetailRow extends HBox {
    private final Label label = ControlFactory.blankLabel("caption", "muted");
    private final Label value = ControlFactory.blankLabel("caption", "strong");

    DetailRow(String id) {
      super(Spacing.SMALL);
      value.setMinWidth(USE_PREF_SIZE);
      getChildren().addAll(Layouts.growing(label), Layouts.id(id, value));
    }
  }
}
