package parlour.host.shell.records;

import java.util.List;
import java.util.LongSummaryStatistics;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResult;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;

/** The latest results as bars, oldest first. A win has a star, and help makes a bar hollow. */
final class ScoreChart {
  private static final MessageBundle TEXTS = MessageBundle.beside(ScoreChart.class);
  private static final int MAX_BARS = 30;
  private static final double HEIGHT = 96;

  private final ControlFactory controls;
  private final List<GameResult> results;
  private final Mode mode;
  private final long min;
  private final long max;

  ScoreChart(ControlFactory controls, Mode mode, List<GameResult> all) {
    this.controls = controls;
    this.mode = mode;
    results = all.subList(Math.max(0, all.size() - MAX_BARS), all.size());
    LongSummaryStatistics values =
        results.stream().mapToLong(GameResult::value).summaryStatistics();
    min = Math.min(0, values.getMin());
    max = Math.max(min + 1, values.getMax());
  }

  Node view() {
    HBox bars =
        Layouts.growing(
            Layouts.row(Spacing.TINY, results.stream().map(this::bar).toArray(Node[]::new)));
    bars.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    controls.withAccessibleName(
        bars, TEXTS.message("chart.spoken", results.stream().map(GameResult::value).toList()));
    VBox scale = Layouts.column(0, mark(max), Layouts.spacer(), mark(min));
    scale.setAlignment(Pos.TOP_RIGHT);
    scale.setMinWidth(Region.USE_PREF_SIZE);
    HBox.setHgrow(scale, Priority.NEVER);
    return Layouts.column(
        Spacing.TINY,
        controls.label(TEXTS.message("chart", results.size()), "caption", "muted"),
        Layouts.row(Spacing.SMALL, scale, bars));
  }

  private Label mark(long value) {
    return controls.label(Message.plain(Formats.result(mode, value)), "caption", "muted");
  }

  private Node bar(GameResult result) {
    Label bar =
        controls.withTooltip(
            Layouts.styled(new Label(), "score-bar"),
            Message.plain(Formats.result(mode, result.value())));
    double height = 4 + HEIGHT * (result.value() - (double) min) / (max - (double) min);
    bar.setMinSize(0, height);
    bar.setMaxSize(Double.MAX_VALUE, height);
    if (result.assisted()) {
      Layouts.styled(bar, "assisted");
    }
    Region star = Layouts.styled(LineIcon.STAR.node(12), "filled", "accent");
    star.setVisible(result.isWon());
    VBox place = Layouts.growing(Layouts.column(2, star, bar));
    place.setAlignment(Pos.BOTTOM_CENTER);
    place.setMaxWidth(88);
    return place;
  }
}
