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
import parlour.host.core.records.Result;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** The latest results as bars, oldest first. A win has a star, and help makes a bar hollow. */
final class ScoreChart {
  private static final Phrasebook TEXTS = Phrasebook.beside(ScoreChart.class);
  private static final int MOST_BARS = 30;
  private static final double HEIGHT = 96;

  private final Kit kit;
  private final List<Result> results;
  private final long least;
  private final long most;

  ScoreChart(Kit kit, List<Result> all) {
    this.kit = kit;
    results = all.subList(Math.max(0, all.size() - MOST_BARS), all.size());
    LongSummaryStatistics values = results.stream().mapToLong(Result::value).summaryStatistics();
    least = Math.min(0, values.getMin());
    most = Math.max(least + 1, values.getMax());
  }

  Node view() {
    HBox bars =
        Layout.growing(
            Layout.row(Space.TINY, results.stream().map(this::bar).toArray(Node[]::new)));
    bars.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    kit.named(bars, TEXTS.message("chart.spoken", results.stream().map(Result::value).toList()));
    VBox scale = Layout.column(0, mark(most), Layout.spring(), mark(least));
    scale.setAlignment(Pos.TOP_RIGHT);
    scale.setMinWidth(Region.USE_PREF_SIZE);
    HBox.setHgrow(scale, Priority.NEVER);
    return Layout.column(
        Space.TINY,
        kit.label(TEXTS.message("chart", results.size()), "caption", "muted"),
        Layout.row(Space.SMALL, scale, bars));
  }

  private Label mark(long value) {
    return kit.label(Figures.of(value), "caption", "muted");
  }

  private Node bar(Result result) {
    Label bar = kit.explained(Layout.styled(new Label(), "score-bar"), Figures.of(result.value()));
    double height = 4 + HEIGHT * (result.value() - (double) least) / (most - (double) least);
    bar.setMinSize(0, height);
    bar.setMaxSize(Double.MAX_VALUE, height);
    if (result.assisted()) {
      Layout.styled(bar, "assisted");
    }
    Region star = Layout.styled(Icon.STAR.node(12), "filled", "accent");
    star.setVisible(result.isWon());
    VBox place = Layout.growing(Layout.column(2, star, bar));
    place.setAlignment(Pos.BOTTOM_CENTER);
    place.setMaxWidth(88);
    return place;
  }
}
