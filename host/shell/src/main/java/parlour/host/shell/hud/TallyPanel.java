package parlour.host.shell.hud;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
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
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.pictures.LookIcon;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;

/** Tallies and notes, beside the board. */
public final class TallyPanel extends VBox {

  private static final PseudoClass ROW = PseudoClass.getPseudoClass("row");
  private static final int MAX_NOTES = 12;
  private static final double TALLY = 28;
  private static final double NOTE = 22;

  private final BoardFactory boards;
  private final PictureFactory pictures;
  private final FlowPane tallies = new FlowPane(Spacing.SMALL, Spacing.TINY);
  private final Region rule = Layouts.styled(new Region(), "rule");
  private final NoteColumn column = new NoteColumn();

  public TallyPanel(BoardFactory boards, PictureFactory pictures) {
    super(Spacing.SMALL);
    this.boards = boards;
    this.pictures = pictures;

    tallies.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(tallies, rule, Layouts.growing(column));
    Layouts.id("side-panel", Layouts.styled(this, "panel", "side"));
  }

  /** Whether a position has any tallies or notes. */
  public static boolean isNeededBy(PositionView view) {
    return !view.standing().notes().isEmpty()
        || view.standing().counters().stream().anyMatch(Counters::isTally);
  }

  /** Makes it low enough for the row of counters, which leaves no room for notes. */
  public void setInRow(boolean inRow) {
    pseudoClassStateChanged(ROW, inRow);
  }

  /** Shows the tallies and the latest notes of a position. */
  public void show(PositionView view) {
    BoardStyle style = boards.style(view.game());
    List<Counter> counters = view.standing().counters().stream().filter(Counters::isTally).toList();
    fill(
        tallies,
        counters,
        TALLY,
        (row, counter) -> {
          row.show(style, counter.look(), Formats.number(counter.value()));
          row.words.setAccessibleText(
              style.say(Counters.describe(view.game().texts().message(counter.name()), counter)));
        });
    List<Note> recent = view.standing().notes().stream().limit(MAX_NOTES).toList();
    fill(column, recent, NOTE, (row, note) -> row.show(style, note.look(), style.say(note.text())));
    Layouts.show(tallies, !counters.isEmpty());
    Layouts.show(column, !recent.isEmpty());
    Layouts.show(rule, !counters.isEmpty() && !recent.isEmpty());
  }

  private <T> void fill(Pane pane, List<T> items, double side, BiConsumer<IconRow, T> show) {
    List<Node> lines = pane.getChildren();
    while (lines.size() < items.size()) {
      lines.add(
          Layouts.styled(
              new IconRow(pictures.lookIcon(side)), pane.equals(column) ? "note" : "tally"));
    }
    lines.subList(items.size(), lines.size()).clear();
    for (int at = 0; at < items.size(); at++) {
      show.accept((IconRow) lines.get(at), items.get(at));
    }
  }

  private static final class IconRow extends HBox {
    private final LookIcon icon;
    private final Label words = ChineseFontSwitch.install(new Label());

    IconRow(LookIcon icon) {
      super(Spacing.SMALL);
      this.icon = icon;
      words.setWrapText(true);
      setAlignment(Pos.CENTER_LEFT);
      getChildren().addAll(icon, words);
    }

    void show(BoardStyle style, Optional<Look> look, String text) {
      icon.show(style, look);
      words.setText(text);
    }
  }

  /** A column that leaves out the oldest lines when they do not fit. */
  private static final class NoteColumn extends VBox {
    NoteColumn() {
      super(Spacing.TINY);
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
