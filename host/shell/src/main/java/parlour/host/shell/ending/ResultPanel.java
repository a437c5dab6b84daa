package parlour.host.shell.ending;

import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.ShrinkPane;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyBindings;

/** How a game ended and what can be done next, over the board. The toolbar stays in reach. */
public final class ResultPanel extends StackPane {
  private static final MessageBundle TEXTS = MessageBundle.beside(ResultPanel.class);

  /** How far stars or a medal reach down over the panel. */
  private static final double AWARD_OVERLAP = 44;

  private final ControlFactory controls;
  private final UiAnimations animations;
  private final EndingSummary summary;
  private final EndingButtons buttons;
  private final AccidentalPressGuard guard;
  private final Confetti confetti = new Confetti();
  private Runnable hide = () -> {};
  private Node choices = this;

  public ResultPanel(
      KeyBindings keys,
      ControlFactory controls,
      UiAnimations animations,
      EndingSummary summary,
      EndingButtons buttons) {
    this.controls = controls;
    this.animations = animations;
    this.summary = summary;
    this.buttons = buttons;
    guard = new AccidentalPressGuard(this, keys);
    Layouts.id("result", this).setVisible(false);
    setMinSize(0, 0);
    setAccessibleRole(AccessibleRole.DIALOG);
  }

  /** Sets what the close button does. */
  public void setOnHide(Runnable hide) {
    this.hide = hide;
  }

  /** Shows an ending. {@code spoken} is what a screen reader says of it. */
  public void open(Ending ending, Message spoken) {
    choices = buttons.build(ending);
    VBox body = Layouts.styled(Layouts.column(Spacing.SMALL), "result-body");
    body.getChildren().addAll(summary.lines(ending));
    body.getChildren().add(choices);
    Region header = summary.header(ending);
    Button close = controls.iconButton(LineIcon.CLOSE, TEXTS.message("see-board"), hide, "quiet");
    StackPane panel =
        Layouts.styled(
            new StackPane(
                Layouts.column(0, header, body),
                Layouts.placed(
                    Layouts.id("see-board", close), Pos.TOP_RIGHT, -Spacing.TINY, Spacing.TINY)),
            "panel",
            "result",
            header.getStyleClass().contains("won") ? "won" : "ended");
    VBox whole = Layouts.column(-AWARD_OVERLAP, panel);
    whole.setAlignment(Pos.CENTER);
    summary
        .award(ending)
        .ifPresent(
            award -> {
              award.setViewOrder(-1);
              award.setMouseTransparent(true);
              whole.getChildren().add(0, award);
              header.getStyleClass().add("under-award");
            });
    // In a low window it shrinks, so that no button is ever out of reach.
    ShrinkPane fitted = new ShrinkPane(whole);
    getChildren().setAll(fitted, confetti);
    controls.withAccessibleName(this, spoken);
    setVisible(true);
    applyCss();
    guard.arm();
    animations.enter(fitted, 0, Spacing.LARGE);
    if ((ending.completedChapter().isPresent() || ending.medal().isPresent())
        && !animations.isReduced()) {
      confetti.start(Math.max(1, getWidth()), Math.max(2, getHeight()));
    }
  }

  /** Takes the panel away. */
  public void close() {
    confetti.stop();
    setVisible(false);
    getChildren().clear();
    choices = this;
  }

  /** Focuses the main button. */
  public void takeFocus() {
    Focus.first(choices);
  }
}
