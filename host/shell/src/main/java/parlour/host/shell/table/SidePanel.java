package parlour.host.shell.table;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.api.Look;
import parlour.api.Note;
import parlour.host.core.play.View;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Han;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.stage.Outfit;

/** Tallies and notes, beside the board. */
final class SidePanel extends VBox {
  static final double WIDTH = 216;
  private static final int MOST_NOTES = 12;
  private static final double TALLY = 28;
  private static final double NOTE = 22;

  private final Seat seat;
  private final FlowPane tallies = new FlowPane(Space.SMALL, Space.TINY);
  private final Region rule = Layout.styled(new Region(), "rule");
  private final Notes notes = new Notes();

  SidePanel(Seat seat) {
    super(Space.SMALL);
    this.seat = seat;
    tallies.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(tallies, rule, Layout.growing(notes));
    Layout.id("side-panel", Layout.styled(this, "panel", "side"));
  }

  static boolean isNeededBy(View view) {
    return !view.standing().notes().isEmpty()
        || view.standing().counters().stream().anyMatch(Scoreboard::isTally);
  }

  void show(View view) {
    Outfit outfit = seat.outfit(view);
    List<Counter> counters =
        view.standing().counters().stream().filter(Scoreboard::isTally).toList();
    fill(
        tallies,
        counters,
        TALLY,
        (line, counter) -> {
          line.show(outfit, counter.look(), Figures.number(counter.value()));
          line.words.setAccessibleText(
              outfit.say(Narration.figure(view.game().texts().message(counter.name()), counter)));
        });
    List<Note> recent = view.standing().notes().stream().limit(MOST_NOTES).toList();
    fill(
        notes,
        recent,
        NOTE,
        (line, note) -> line.show(outfit, note.look(), outfit.say(note.text())));
    Layout.show(tallies, !counters.isEmpty());
    Layout.show(notes, !recent.isEmpty());
    Layout.show(rule, !counters.isEmpty() && !recent.isEmpty());
  }

  private <T> void fill(Pane pane, List<T> items, double side, BiConsumer<Line, T> show) {
    List<Node> lines = pane.getChildren();
    while (lines.size() < items.size()) {
      lines.add(
          Layout.styled(
              new Line(new Token(seat.shell(), side)), pane.equals(notes) ? "note" : "tally"));
    }
    lines.subList(items.size(), lines.size()).clear();
    for (int at = 0; at < items.size(); at++) {
      show.accept((Line) lines.get(at), items.get(at));
    }
  }

  private static final class Line extends HBox {
    private final Token token;
    private final Label words = Han.able(new Label());

    Line(Token token) {
      super(Space.SMALL);
      this.token = token;
      words.setWrapText(true);
      setAlignment(Pos.CENTER_LEFT);
      getChildren().addAll(token, words);
    }

    void show(Outfit outfit, Optional<Look> look, String text) {
      token.show(outfit, look);
      words.setText(text);
    }
  }

  /** A column that leaves out the oldest lines when they do not fit. */
  private static final class Notes extends VBox {
    Notes() {
      super(Space.TINY);
      setMinHeight(0);
    }

    @Override
    protected void layoutChildren() {
      double top = 0;
      for (Node line : getChildren()) {
        double height = snapSizeY(line.prefHeight(getWidth()));
        line.resizeRelocate(0, top, getWidth(), height);
        line.setVisible(top + height <= getHeight() + 1);
        top += height + getSpacing();
      }
    }
  }
}
