package parlour.host.shell.hud;

import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.api.Counter;
import parlour.host.base.text.Message;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.ShrinkPane;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.LookIcon;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;

/** One goal: its picture, how far it has come, and a tick once it is met. */
public final class GoalTile extends HBox {
  private static final PseudoClass MET = PseudoClass.getPseudoClass("met");

  private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");
  private static final double ICON_SIZE = 48;

  /** From here on, a value and its target no longer fit side by side in the large type. */
  private static final long LONG_TARGET = 1_000;

  private final UiAnimations animations;
  private final LookIcon icon;
  private final Region flag =
      Layouts.sized(
          Layouts.styled(new StackPane(LineIcon.FLAG.node(30)), "accent"), ICON_SIZE, ICON_SIZE);
  private final Region tick =
      Layouts.sized(Layouts.styled(new StackPane(LineIcon.CHECK.node(14)), "tick"), 22, 22);
  private final Label name = ControlFactory.blankLabel("caption", "muted", "name");
  private final Label value = ControlFactory.blankLabel("value");
  private final Label target = ControlFactory.blankLabel("strong", "muted");
  private final ProgressBar bar = Layouts.growing(new ProgressBar(0));
  private @Nullable Counter shown;

  /** An empty tile, whose value has the id {@code id}. */
  public GoalTile(PictureFactory pictures, UiAnimations animations, String id) {
    this.animations = animations;
    icon = pictures.lookIcon(ICON_SIZE);

    HBox amount = Layouts.row(Spacing.TINY, Layouts.id(id, value), target);
    amount.setAlignment(Pos.BASELINE_LEFT);
    bar.setPrefWidth(0);
    VBox.setVgrow(bar, Priority.NEVER);
    ShrinkPane fitted = new ShrinkPane(amount);
    fitted.setMaxWidth(USE_PREF_SIZE);
    VBox words = Layouts.column(0, name, fitted, bar);
    words.setAlignment(Pos.CENTER_LEFT);
    StackPane picture = new StackPane(icon, flag, Layouts.placed(tick, Pos.BOTTOM_RIGHT, 4, 2));
    picture.setMaxHeight(USE_PREF_SIZE);
    getChildren().addAll(picture, Layouts.growing(words));
    Layouts.styled(this, "goal").setAccessibleRole(AccessibleRole.TEXT);
  }

  /** Shows a goal, and draws the eye to it if it has come nearer. */
  public void show(BoardStyle style, Counter goal) {
    Message label = style.game().texts().message(goal.name());
    boolean met = Counters.missing(goal) == 0;
    icon.show(style, goal.look());
    Layouts.show(flag, goal.look().isEmpty());
    name.setText(Counters.heading(style, goal));
    value.setText(Counters.value(goal));
    Layouts.show(target, goal.target().isPresent());
    Layouts.show(bar, goal.target().isPresent());
    goal.target().ifPresent(wanted -> target.setText("/ " + Formats.number(wanted)));
    if (shown == null) {
      bar.setProgress(Counters.progress(goal));
    } else if (!goal.equals(shown)) {
      animations.glide(bar.progressProperty(), Counters.progress(goal));
      if (Counters.missing(goal) < Counters.missing(shown)) {
        animations.pop(met ? tick : icon, met ? 2.2 : 1.25);
      }
    }
    tick.setVisible(met);
    pseudoClassStateChanged(MET, met);
    pseudoClassStateChanged(LONG, goal.target().orElse(0) >= LONG_TARGET);

    setAccessibleText(style.say(Counters.describe(label, goal)));
    shown = goal;
  }
}
