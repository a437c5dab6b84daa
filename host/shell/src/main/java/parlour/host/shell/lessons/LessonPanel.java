package parlour.host.shell.lessons;

import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.stage.BoardStyle;

/**
 * A lesson beside or under the real board: its small board, its sentence and a button to close it.
 */
public final class LessonPanel extends BorderPane {
  private static final MessageBundle TEXTS = MessageBundle.beside(LessonPanel.class);
  private static final Dimension2D UPRIGHT_BOARD = new Dimension2D(208, 184);
  private static final Dimension2D LYING_BOARD = new Dimension2D(168, 100);

  private static final Dimension2D NARROW_BOARD = new Dimension2D(100, 100);
  private static final double MIN_WIDE_STRIP = 520;
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

  private final BoardFactory boards;
  private final LessonBoardFactory lessonBoards;
  private final UiAnimations animations;
  private final Label heading = ControlFactory.blankLabel("strong", "accent");
  private final Label sentence = Layouts.id("lesson-text", ControlFactory.blankLabel());
  private final StackPane frame = new StackPane();
  private Runnable onClose = () -> {};
  private @Nullable LessonBoard board;
  private Runnable restyle = () -> {};

  public LessonPanel(
      ControlFactory controls,
      BoardFactory boards,
      LessonBoardFactory lessonBoards,
      UiAnimations animations) {
    this.boards = boards;
    this.lessonBoards = lessonBoards;
    this.animations = animations;

    Button close =
        controls.iconButton(
            LineIcon.CLOSE, TEXTS.message("close"), () -> onClose.run(), "quiet", "small");
    close.setFocusTraversable(false);
    sentence.setWrapText(true);
    VBox words =
        Layouts.column(
            0,
            Layouts.row(0, Layouts.growing(heading), Layouts.id("close-lesson", close)),
            sentence);
    words.setAlignment(Pos.CENTER_LEFT);
    setCenter(words);
    Layouts.id("lesson", Layouts.styled(this, "panel", "lesson")).setVisible(false);
    arrange(true, 0);
  }

  /** Sets what the close button does. */
  public void setOnClose(Runnable onClose) {
    this.onClose = onClose;
  }

  /** Puts the small board over the sentence, or beside it in a strip of this width. */
  public void arrange(boolean upright, double width) {
    boolean narrow = !upright && width < MIN_WIDE_STRIP;
    pseudoClassStateChanged(NARROW, narrow);
    Dimension2D size = upright ? UPRIGHT_BOARD : narrow ? NARROW_BOARD : LYING_BOARD;
    Layouts.sized(frame, size.getWidth(), size.getHeight());
    if (!frame.equals(upright ? getTop() : getLeft())) {
      setTop(null);
      setLeft(null);

      setAlignment(frame, Pos.CENTER);
      setMargin(frame, upright ? Insets.EMPTY : new Insets(0, Spacing.MEDIUM, 0, 0));
      (upright ? topProperty() : leftProperty()).set(frame);
    }
  }

  /** Shows a lesson in place of any other. */
  public void show(Game game, Mode mode, Lesson lesson) {
    hide();
    LessonBoard shown = lessonBoards.create(game, mode, lesson);
    board = shown;
    frame.getChildren().setAll(shown);
    restyle =
        () -> {
          BoardStyle style = boards.style(game);
          heading.setText(style.say(TEXTS.message(lesson.level() == 1 ? "first" : "new")));
          sentence.setText(style.say(lesson.text()));
          shown.restyle();
        };
    restyle.run();
    setVisible(true);
    shown.setInView(true);
    animations.enter(this, 0, Spacing.MEDIUM);
  }

  /** Applies the window's theme and language again. */
  public void restyle() {
    restyle.run();
  }

  /** Takes the lesson away. */
  public void hide() {
    if (board != null) {
      board.setInView(false);
      board = null;
    }
    restyle = () -> {};
    frame.getChildren().clear();
    setVisible(false);
  }

  // BorderPane forgets its own padding when it asks wrapped text for its height.
  @Override
  protected double computePrefHeight(double width) {
    return super.computePrefHeight(
        width < 0 ? width : width - snappedLeftInset() - snappedRightInset());
  }
}
