package parlour.host.shell.table;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.core.play.Table;
import parlour.host.core.play.View;
import parlour.host.core.text.Message;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.shell.kit.Stars;

/** How a game ended and what can be done next, over the board. The bar stays in reach. */
final class ResultCard extends StackPane {
  private static final double STAR = 40;
  private static final long STAR_MILLIS = 220;

  private final Seat seat;
  private final Runnable putAway;
  private final RunOnGuard guard;
  private final VBox buttons = Layout.styled(Layout.column(Space.SMALL), "choices");

  /** A card whose close button runs {@code putAway}. */
  ResultCard(Seat seat, Runnable putAway) {
    this.seat = seat;
    this.putAway = putAway;
    this.guard = new RunOnGuard(this, seat.shell().keys());
    Layout.id("result", this).setVisible(false);
    setMinSize(0, 0);
    setAccessibleRole(AccessibleRole.DIALOG);
  }

  void open(View view, boolean newBest) {
    Kit kit = seat.kit();
    Standing standing = view.standing();
    boolean won = standing.status() == Status.WON;
    VBox card = Layout.styled(Layout.column(Space.SMALL), "panel", "over-board");
    Heading.level(view)
        .ifPresent(level -> card.getChildren().add(kit.label(level, "caption", "muted")));
    card.getChildren()
        .add(
            Layout.id(
                "ending", kit.label(Narration.ending(view), "display", won ? "accent" : "plain")));
    if (standing.stars() > 0) {
      card.getChildren().add(stars(standing.stars()));
    }
    HBox score =
        Layout.row(
            Space.SMALL,
            kit.label(Scoreboard.scoreName(view), "muted"),
            kit.label(Message.plain(Figures.number(standing.score())), "title"));
    score.setAlignment(Pos.BASELINE_CENTER);
    card.getChildren().addAll(score, badges(view, newBest), buttons);
    offer(view);
    Button close =
        Layout.id(
            "see-board",
            kit.iconButton(Icon.CLOSE, Seat.TEXTS.message("see-board"), putAway, "quiet"));
    StackPane.setAlignment(close, Pos.TOP_RIGHT);
    StackPane.setMargin(close, new Insets(Space.TINY));
    StackPane framed = new StackPane(card, close);
    framed.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getChildren().setAll(new Group(framed));
    // In a low window it shrinks, so that no button is ever out of reach.
    framed
        .scaleXProperty()
        .bind(Bindings.min(1, heightProperty().divide(Bindings.max(1, framed.heightProperty()))));
    framed.scaleYProperty().bind(framed.scaleXProperty());
    kit.named(this, Narration.result(Narration.ending(view), view, view));
    setVisible(true);
    guard.arm();
    seat.shell().motion().enter(getChildren().get(0), 0, Space.LARGE);
  }

  void close() {
    setVisible(false);
    getChildren().clear();
  }

  void takeFocus() {
    Focus.first(buttons);
  }

  private Node stars(int earned) {
    HBox row = seat.kit().named(Stars.row(earned, STAR), Stars.words(earned));
    for (int at = 0; at < earned && !seat.shell().preferences().reducedMotion().getValue(); at++) {
      Node star = row.getChildren().get(at);
      star.setOpacity(0);
      seat.after(
          STAR_MILLIS * (at + 1),
          () -> {
            star.setOpacity(1);
            seat.shell().motion().enter(star, 0, -Space.LARGE);
          });
    }
    return row;
  }

  private Node badges(View view, boolean newBest) {
    Kit kit = seat.kit();
    HBox row = Layout.row(Space.SMALL, kit.badge(Seat.TEXTS.message("turns", view.turn())));
    if (newBest) {
      row.getChildren()
          .add(
              Layout.id(
                  "new-best", kit.badge(Icon.TROPHY, Seat.TEXTS.message("new-best"), "good")));
    }
    if (view.assisted()) {
      Label assisted = kit.badge(Icon.HINT, Seat.TEXTS.message("assisted"));
      row.getChildren()
          .add(Layout.id("assisted", kit.explained(assisted, Seat.TEXTS.message("assisted.why"))));
    }
    row.setAlignment(Pos.CENTER);
    return row;
  }

  /** The ways on, the likeliest first. None of them loses anything that undo cannot bring back. */
  private void offer(View view) {
    Table table = seat.table();
    Setup setup = view.deal().setup();
    boolean won = view.standing().status() == Status.WON;
    List<Button> ways = new ArrayList<>();
    for (Move move : view.moves()) {
      if (move instanceof Move.Use use) {
        ways.add(
            Layout.id(
                "use-" + use.action(),
                seat.kit().button(Narration.action(view, use.action()), () -> table.play(use))));
      }
    }
    if (won && view.mode().levels() > 0 && setup.level() < view.mode().levels()) {
      ways.add(
          way(
              "next-level",
              Icon.RIGHT,
              () -> seat.deal(view.game(), setup.with(Mode.LEVEL, setup.level() + 1))));
    }
    ways.add(way("play-again", Icon.RESTART, () -> seat.deal(view.game(), setup)));
    ways.get(0).getStyleClass().add("primary");
    ways.forEach(way -> way.setMaxWidth(Double.MAX_VALUE));
    FlowPane links = Layout.flow();
    links.setAlignment(Pos.CENTER);
    links.setPrefWrapLength(0);
    if (view.canUndo() && !won) {
      links.getChildren().add(way("take-back", Icon.UNDO, table::undo, "link"));
      if (OutlookLight.suits(view)) {
        links.getChildren().add(way("last-winnable", Icon.BACK, table::backToWinnable, "link"));
      }
    }
    links.getChildren().add(way("watch-replay", Icon.PLAY, () -> watch(view), "link"));
    buttons.getChildren().setAll(ways);
    buttons.getChildren().add(links);
  }

  private Button way(String id, Icon icon, Runnable action, String... styles) {
    return Layout.id(id, seat.kit().button(icon, Seat.TEXTS.message(id), action, styles));
  }

  private void watch(View view) {
    Shell shell = seat.shell();
    shell
        .errands()
        .run(
            () -> shell.services().playthroughs().replay(view.game(), view.deal(), view.id()),
            replay -> shell.navigator().go(new Place.Watch(replay)));
  }
}
