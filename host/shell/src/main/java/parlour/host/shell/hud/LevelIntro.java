package parlour.host.shell.hud;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.tasks.FxTimer;
import parlour.host.stage.BoardStyle;

/** Shows a level's goals over the board for a moment as it opens. Clicks pass through it. */
public final class LevelIntro extends VBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(LevelIntro.class);
  private static final long SHOWN_MILLIS = 1600;
  private static final double ICON_SIZE = 64;

  private final ControlFactory controls;
  private final PictureFactory pictures;
  private final UiAnimations animations;
  private final FxTimer timer = new FxTimer();

  public LevelIntro(ControlFactory controls, PictureFactory pictures, UiAnimations animations) {
    this.controls = controls;
    this.pictures = pictures;
    this.animations = animations;
    Layouts.id("level-intro", Layouts.styled(this, "panel", "level-intro"))
        .setMouseTransparent(true);
    setVisible(false);
  }

  /** Shows the goals of a level or a daily that has just been dealt, if it has any. */
  public void show(BoardStyle style, PositionView view) {
    List<Counter> goals = Counters.withRole(view.standing(), Counter.Role.GOAL);
    if (goals.isEmpty()
        || view.turn() > 0
        || !view.isPlaying()
        || (view.deal().level(view.mode()).isEmpty() && view.deal().daily().isEmpty())) {
      return;
    }
    HBox row =
        Layouts.row(
            Spacing.LARGE, goals.stream().map(goal -> goal(style, goal)).toArray(Node[]::new));
    row.setAlignment(Pos.CENTER);
    getChildren()
        .setAll(
            Layouts.growing(controls.label(SetupLabels.title(view), "title", "ribbon")),
            controls.label(TEXTS.message("goal"), "strong", "muted"),
            row);
    for (Counter limit : Counters.withRole(view.standing(), Counter.Role.LIMIT)) {
      getChildren()
          .add(
              controls.badge(
                  TEXTS.message("intro.limit", style.say(limit.name()), Counters.value(limit))));
    }
    timer.stop();
    setVisible(true);
    animations.enter(this, 0, -2 * Spacing.LARGE);
  }

  /** Takes it away after a moment to read it. */
  public void hideSoon() {
    timer.start(SHOWN_MILLIS, this::hide);
  }

  /** Takes it away. */
  public void hide() {
    timer.stop();
    setVisible(false);
    getChildren().clear();
  }

  private Node goal(BoardStyle style, Counter goal) {
    Node picture =
        goal.look()
            .<Node>map(look -> pictures.icon(style.game(), look, ICON_SIZE))
            .orElseGet(() -> Layouts.styled(LineIcon.FLAG.node(ICON_SIZE), "accent"));
    VBox column =
        Layouts.column(
            0,
            picture,
            controls.label(Formats.of(goal.target().orElse(goal.value())), "display"),
            controls.label(Message.plain(Counters.heading(style, goal)), "muted"));
    column.setAlignment(Pos.CENTER);
    return column;
  }
}
