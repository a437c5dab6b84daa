package parlour.host.shell.play;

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
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.replay.ReplayActions;

/** How a game ended and what can be done next, over the board. The bar stays in reach. */
final class ResultPanel extends StackPane {
  private static final MessageBundle TEXTS = MessageBundle.beside(ResultPanel.class);

  private static final double STAR = 40;
  private static final long STAR_MILLIS = 220;

  private final GameSession session;
  private final Playthroughs playthroughs;
  private final ControlFactory controls;
  private final UiAnimations animations;
  private final ReplayActions replays;
  private Runnable hide = () -> {};
  private final AccidentalPressGuard guard;
  private final VBox buttons = Layouts.styled(Layouts.column(Spacing.SMALL), "choices");

  ResultPanel(
      KeyBindings keys,
      GameSession session,
      Playthroughs playthroughs,
      ControlFactory controls,
      UiAnimations animations,
      ReplayActions replays) {
    this.session = session;
    this.playthroughs = playthroughs;
    this.controls = controls;
    this.animations = animations;
    this.replays = replays;

    this.guard = new AccidentalPressGuard(this, keys);
    Layouts.id("result", this).setVisible(false);
    setMinSize(0, 0);
    setAccessibleRole(AccessibleRole.DIALOG);
  }

  /** Sets what the close button does. */
  void setOnHide(Runnable hide) {
    this.hide = hide;
  }

  void open(PositionView view, boolean newBest) {

    Standing standing = view.standing();
    boolean won = standing.status() == Status.WON;
    VBox card = Layouts.styled(Layouts.column(Spacing.SMALL), "panel", "over-board");
    PlayHeading.level(view)
        .ifPresent(level -> card.getChildren().add(controls.label(level, "caption", "muted")));
    card.getChildren()
        .add(
            Layouts.id(
                "ending",
                controls.label(Narration.ending(view), "display", won ? "accent" : "plain")));
    if (standing.stars() > 0) {
      card.getChildren().add(stars(standing.stars()));
    }
    HBox score =
        Layouts.row(
            Spacing.SMALL,
            controls.label(Scoreboard.scoreName(view), "muted"),
            controls.label(Message.plain(Formats.number(standing.score())), "title"));
    score.setAlignment(Pos.BASELINE_CENTER);
    card.getChildren().addAll(score, badges(view, newBest), buttons);
    addButtons(view);
    Button close =
        Layouts.id(
            "see-board",
            controls.iconButton(LineIcon.CLOSE, TEXTS.message("see-board"), hide, "quiet"));
    StackPane.setAlignment(close, Pos.TOP_RIGHT);
    StackPane.setMargin(close, new Insets(Spacing.TINY));
    StackPane framed = new StackPane(card, close);
    framed.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getChildren().setAll(new Group(framed));
    // In a low window it shrinks, so that no button is ever out of reach.
    framed
        .scaleXProperty()
        .bind(Bindings.min(1, heightProperty().divide(Bindings.max(1, framed.heightProperty()))));
    framed.scaleYProperty().bind(framed.scaleXProperty());
    controls.withAccessibleName(this, Narration.result(Narration.ending(view), view, view));
    setVisible(true);
    guard.arm();
    animations.enter(getChildren().get(0), 0, Spacing.LARGE);
  }

  void close() {
    setVisible(false);
    getChildren().clear();
  }

  void takeFocus() {
    Focus.first(buttons);
  }

  private Node stars(int earned) {
    HBox row =
        controls.withAccessibleName(StarRating.row(earned, STAR), StarRating.description(earned));
    for (int at = 0; at < earned && !animations.isReduced(); at++) {
      Node star = row.getChildren().get(at);
      star.setOpacity(0);
      animations.after(
          STAR_MILLIS * (at + 1),
          () -> {
            star.setOpacity(1);
            animations.enter(star, 0, -Spacing.LARGE);
          });
    }
    return row;
  }

  private Node badges(PositionView view, boolean newBest) {

    HBox row = Layouts.row(Spacing.SMALL, controls.badge(TEXTS.message("turns", view.turn())));
    if (newBest) {
      row.getChildren()
          .add(
              Layouts.id(
                  "new-best", controls.badge(LineIcon.TROPHY, TEXTS.message("new-best"), "good")));
    }
    if (view.assisted()) {
      Label assisted = controls.badge(LineIcon.HINT, TEXTS.message("assisted"));
      row.getChildren()
          .add(
              Layouts.id(
                  "assisted", controls.withTooltip(assisted, TEXTS.message("assisted.why"))));
    }
    row.setAlignment(Pos.CENTER);
    return row;
  }

  /**
   * The choices on, the likeliest first. None of them loses anything that undo cannot bring back.
   */
  private void addButtons(PositionView view) {

    Setup setup = view.deal().setup();
    boolean won = view.standing().status() == Status.WON;
    List<Button> choices = new ArrayList<>();
    for (Move move : view.moves()) {
      if (move instanceof Move.Use use) {
        choices.add(
            Layouts.id(
                "use-" + use.action(),
                controls.button(Narration.action(view, use.action()), () -> session.play(use))));
      }
    }
    if (won && view.mode().levels() > 0 && setup.level() < view.mode().levels()) {
      choices.add(
          button(
              "next-level",
              LineIcon.RIGHT,
              () -> deal(view.game(), setup.with(Mode.LEVEL, setup.level() + 1))));
    }
    choices.add(button("play-again", LineIcon.RESTART, () -> deal(view.game(), setup)));
    choices.get(0).getStyleClass().add("primary");
    choices.forEach(choice -> choice.setMaxWidth(Double.MAX_VALUE));
    FlowPane links = Layouts.flow();
    links.setAlignment(Pos.CENTER);
    links.setPrefWrapLength(0);
    if (view.canUndo() && !won) {
      links.getChildren().add(button("take-back", LineIcon.UNDO, session::undo, "link"));
      if (OutlookIndicator.appliesTo(view)) {
        links
            .getChildren()
            .add(button("last-winnable", LineIcon.BACK, session::backToWinnable, "link"));
      }
    }
    links
        .getChildren()
        .add(
            button(
                "watch-replay",
                LineIcon.PLAY,
                () -> replays.watch(view.game(), view.deal(), view.id()),
                "link"));
    buttons.getChildren().setAll(choices);
    buttons.getChildren().add(links);
  }

  private Button button(String id, LineIcon icon, Runnable action, String... styles) {
    return Layouts.id(id, controls.button(icon, TEXTS.message(id), action, styles));
  }

  private void deal(Game game, Setup setup) {
    session.open(() -> playthroughs.start(game, Deals.validate(game, DealRequest.of(setup))));
  }
}
