package parlour.host.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Box;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.art.ThemePainter;
import parlour.host.art.script.AnimationScripts;
import parlour.host.art.script.SoundRole;
import parlour.host.base.text.Message;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.play.BoardChange;
import parlour.host.runtime.Beat;
import parlour.host.stage.animation.Boxes;
import parlour.host.stage.animation.SceneAnimator;
import parlour.host.stage.input.BoardInput;
import parlour.host.stage.input.SpotIndex;
import parlour.host.stage.sound.SoundPlayer;

/**
 * Shows a game's scenes as large as they fit, and animates from one to the next. For the JavaFX
 * thread only. It needs no closing: once it is still, nothing of it runs.
 *
 * <pre>{@code
 * BoardView board = new BoardView(painter);
 * board.setBoardStyle(new BoardStyle(game, theme, language));
 * board.show(change);
 * }</pre>
 */
public final class BoardView extends Region {
  /** All boards share one, since some audio devices can be opened only once. */
  private static final SoundPlayer SOUND_PLAYER =
      new SoundPlayer(new SerialExecutor("board sounds"));

  private final SceneAnimator animator = new SceneAnimator(new AnimatorOutput());

  private final BoardOverlay overlay = new BoardOverlay();
  private final GesturePointer gesturePointer = new GesturePointer();
  private final ScreenReaderText screenReader = new ScreenReaderText();
  private final List<Runnable> caughtUpCallbacks = new ArrayList<>();
  private final ReadOnlyIntegerWrapper beatsToGo = new ReadOnlyIntegerWrapper();
  private final SpriteImages images;
  private final BoardViewport viewport;
  private final FrameLoop frameLoop;
  private final ZoomControls zoom;
  private final BoardControls controls;
  private @Nullable BoardStyle style;
  private Advice hint = Advice.NONE;
  private Consumer<Beat> onBeatShown = beat -> {};

  private double volume;
  private boolean soundPrepared;

  /** An empty, silent board that takes no input. */
  public BoardView(ThemePainter painter) {
    images = new SpriteImages(painter, this::requestFrame);
    SpriteLayers sprites = new SpriteLayers(animator, images, this::name);
    Group content = new Group(sprites, overlay, gesturePointer);
    content.setMouseTransparent(true);
    viewport = new BoardViewport(this, content, this::requestLayout);
    frameLoop =
        new FrameLoop(animator, images, sprites, viewport, gesturePointer, this::afterFrame);
    zoom = new ZoomControls(this, viewport, animator, frameLoop::zoomChanged);
    controls = new BoardControls(this, viewport, animator, zoom, this::requestFrame, this::sound);
    getChildren().add(content);
    getStyleClass().add("board");
    setMinSize(0, 0);
    setPrefSize(400, 400);
    focusedProperty().addListener((focused, was, is) -> requestFrame());
    focusVisibleProperty()
        .addListener(
            (byKeyboard, was, is) -> {
              if (is) {
                controls.showCursor();
              }
            });
  }

  /** Sets the game, theme and language. It takes effect at once, within an animation too. */
  public void setBoardStyle(BoardStyle next) {
    if (next.equals(style)) {
      return;
    }
    if (style == null || !style.game().equals(next.game())) {
      animator.setScripts(AnimationScripts.of(next.game()));
    }
    style = next;
    soundPrepared = false;
    images.setStyle(next);
    frameLoop.repaint();
  }

  /** Sets how fast animations run; 1 is as their scripts say. */
  public void setSpeed(double speed) {
    frameLoop.setSpeed(speed);
  }

  /** Has things fade or jump where they would otherwise fly. */
  public void setReducedMotion(boolean reduced) {
    animator.setReducedMotion(reduced);
  }

  /** Sets how loud sounds are, from 0 to 1. */
  public void setVolume(double volume) {
    soundPrepared &= volume == this.volume;
    this.volume = volume;
    requestFrame();
  }

  /** The board's input. */
  public BoardControls controls() {
    return controls;
  }

  /** The board's zoom. */
  public ZoomControls zoom() {
    return zoom;
  }

  /** Animates a change. All but a tick hurry whatever is running. */
  public void show(BoardChange change) {
    if (change.cause() != BoardChange.Cause.TICK) {
      beatsToGo.set(0);
    }
    zoom.follow(change);
    switch (change.cause()) {
      case DEAL -> {
        controls.input().reset();
        animator.deal(change.view().scene());
      }
      case MOVE -> animator.play(change.beats());
      case TICK -> {
        if (change.view().mode().tick().isPresent()) {
          animator.tick(change.beats());
        } else {
          animator.follow(change.beats());
        }
      }
      case JUMP, UPDATE -> {
        controls.input().deselect();
        animator.hurry();
        animator.follow(change.beats());
      }
    }
    if (change.cause() != BoardChange.Cause.TICK
        || hint.move().filter(change.view().moves()::contains).isEmpty()) {
      clearHint();
    }
    beatsToGo.set(animator.beatsToGo());
    frameLoop.prepare(change.beats());
    controls.setPosition(change.view());
  }

  /** Shows that a move was refused: by the game's own beats if it has any, or else by a shake. */
  public void refuse(Move move, List<Beat> beats) {
    animator.hurry();
    if (!beats.isEmpty()) {

      animator.refuse(beats);
      frameLoop.prepare(beats);
      return;
    }
    if (move instanceof Move.Slide slide) {
      animator.nudge(slide.direction());
    } else {
      animator.shake(spritesNamedBy(move)::contains);
      sound(SoundRole.REFUSE);
    }
    requestFrame();
  }

  /**
   * Marks the advised move and the spots that explain it until the board changes, and puts the
   * cursor on it.
   */
  public void hint(Advice advice) {
    clearHint();
    hint = advice;
    animator.hurry();
    List<Sprite> named = advice.move().map(this::spritesNamedBy).orElse(List.of());
    animator.pulse(named::contains);
    named.stream()
        .findFirst()
        .ifPresent(
            first -> {
              first.spot().ifPresent(controls.input()::moveCursorTo);
              zoom.reveal(first.box());
            });
  }

  /** Marks a move until the board changes, and acts its gesture out. It leaves the cursor alone. */
  public void guide(Move move) {
    hint = Advice.of(move);
    List<Box> path =
        GesturePointer.pathOf(move, Boxes.bounds(spritesNamedBy(move)), animator.latest());
    gesturePointer.start(path, animator.isReducedMotion());
    requestFrame();
  }

  private void clearHint() {
    hint = Advice.NONE;
    gesturePointer.start(List.of(), true);
    requestFrame();
  }

  /** Throws confetti, for a win. */
  public void celebrate() {
    animator.celebrate();
    requestFrame();
  }

  /** Plays one of the theme's sounds. */
  public void sound(SoundRole sound) {
    sound(sound, 0);
  }

  private void sound(SoundRole sound, int rise) {
    if (style != null) {
      SOUND_PLAYER.play(style.theme(), sound, rise, volume);
    }
  }

  /** Runs {@code then} once every change so far has been animated, and a guided move shown once. */
  public void whenCaughtUp(Runnable then) {
    caughtUpCallbacks.add(then);
    requestFrame();
  }

  /** Tells of each beat of a change as it starts to show; when hurried, only of the last. */
  public void setOnBeatShown(Consumer<Beat> onBeatShown) {
    this.onBeatShown = onBeatShown;
  }

  /** How many beats the animation is behind the game. */
  public ReadOnlyIntegerProperty beatsToGo() {
    return beatsToGo.getReadOnlyProperty();
  }

  /** What a screen reader calls a spot. */
  public String name(Spot spot) {
    return controls.input().spots().at(spot).map(this::name).orElse(spot.toString());
  }

  private String name(Sprite sprite) {
    return style == null ? "" : ScreenReaderText.name(style, sprite);
  }

  /** Has a screen reader say something. It is the board's name until the cursor moves. */
  public void announce(Message announcement) {
    screenReader.announce(announcement);
    requestFrame();
  }

  @Override
  protected void layoutChildren() {
    frameLoop.layOut();
    zoom.update();
  }

  private void requestFrame() {
    frameLoop.requestFrame();
  }

  private List<Sprite> spritesNamedBy(Move move) {
    return controls.input().spots().at(SpotIndex.namedBy(move));
  }

  private void afterFrame() {
    drawOverlay();
    beatsToGo.set(animator.beatsToGo());
    // Not before the board is drawn, which loading the audio system would delay.
    if (animator.isOver() && !soundPrepared && style != null) {
      soundPrepared = true;
      SOUND_PLAYER.prepare(style.theme(), volume);
    }
    if (animator.isOver() && controls.updateHover()) {
      requestFrame();
    }
    if (animator.isOver() && !gesturePointer.isInFirstPass()) {
      List<Runnable> due = List.copyOf(caughtUpCallbacks);
      caughtUpCallbacks.clear();
      due.forEach(Runnable::run);
    }
  }

  private void drawOverlay() {
    if (style == null || viewport.isEmpty()) {
      return;
    }
    Scene scene = animator.latest();
    BoardInput input = controls.input();
    overlay.draw(
        new OverlayShapes(viewport.transformFor(scene), style.theme().palette()),
        new Box(0, 0, scene.width(), scene.height()),
        new BoardOverlay.HintHighlight(
            hint.move(),
            Boxes.bounds(hint.move().map(this::spritesNamedBy).orElse(List.of())),
            Boxes.bounds(input.spots().at(hint.spots()))),
        controls.highlight());
    setAccessibleText(
        screenReader.text(style, input.cursor().filter(sprite -> isFocused()), input.selected()));
  }

  private final class AnimatorOutput implements SceneAnimator.AnimationOutput {
    @Override
    public boolean isReady(Scene scene) {
      return frameLoop.isReady(scene);
    }

    @Override
    public void sound(SoundRole sound, int rise) {
      BoardView.this.sound(sound, rise);
    }

    @Override
    public void started(Beat beat) {
      onBeatShown.accept(beat);
    }
  }
}
