package parlour.host.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.art.Painter;
import parlour.host.core.play.Beat;
import parlour.host.core.play.Change;
import parlour.host.core.script.Scripts;
import parlour.host.core.script.Sound;
import parlour.host.core.text.Message;
import parlour.host.stage.input.Targets;
import parlour.host.stage.motion.Performance;
import parlour.host.stage.sound.Speaker;

/**
 * Shows a game's scenes as large as they fit, and animates from one to the next. For the window's
 * thread only. It needs no closing: once it is still, nothing of it runs.
 *
 * <pre>{@code
 * Board board = new Board(painter);
 * board.dress(new Outfit(game, theme, language));
 * board.show(change);
 * }</pre>
 */
public final class Board extends Region {
  private final Performance performance = new Performance(new Theatre());
  private final Speaker speaker = new Speaker(Threads.single("board sounds"));
  private final Marks marks = new Marks();
  private final Voice voice = new Voice();
  private final List<Runnable> awaitingEnd = new ArrayList<>();
  private final ReadOnlyIntegerWrapper beatsToGo = new ReadOnlyIntegerWrapper();
  private final Pictures pictures;
  private final Room room;
  private final Projector projector;
  private final Controls controls;
  private @Nullable Outfit outfit;
  private Optional<Move> hint = Optional.empty();
  private double volume;

  /** An empty, silent board that takes no input. */
  public Board(Painter painter) {
    pictures = new Pictures(painter, this::wake);
    SpriteLayers sprites = new SpriteLayers(performance, pictures, this::name);
    Group content = new Group(sprites, marks);
    content.setMouseTransparent(true);
    room = new Room(this, content, this::requestLayout);
    projector = new Projector(performance, pictures, sprites, room, this::afterFrame);
    controls = new Controls(this, room, performance, this::wake);
    controls.setOnSelect(() -> sound(Sound.PICK));
    getChildren().add(content);
    getStyleClass().add("board");
    setMinSize(0, 0);
    setPrefSize(400, 400);
    focusedProperty().addListener((focused, was, is) -> wake());
    focusVisibleProperty()
        .addListener(
            (byKeyboard, was, is) -> {
              if (is) {
                controls.showCursor();
              }
            });
  }

  /** Sets the game, theme and language. It takes effect at once, within an animation too. */
  public void dress(Outfit next) {
    if (next.equals(outfit)) {
      return;
    }
    if (outfit == null || !outfit.game().equals(next.game())) {
      performance.setScripts(Scripts.of(next.game()));
    }
    outfit = next;
    pictures.dress(next);
    projector.repaint();
  }

  /** Sets how fast animations run; 1 is as their scripts say. */
  public void setSpeed(double speed) {
    projector.setSpeed(speed);
  }

  /** Has things fade or jump where they would otherwise fly. */
  public void setReducedMotion(boolean reduced) {
    performance.setCalm(reduced);
  }

  /** Sets how loud sounds are, from 0 to 1. */
  public void setVolume(double volume) {
    this.volume = volume;
  }

  /** The board's input. */
  public Controls controls() {
    return controls;
  }

  /** Animates a change. All but a tick hurry whatever is running. */
  public void show(Change change) {
    if (change.cause() != Change.Cause.TICK) {
      beatsToGo.set(0);
    }
    switch (change.cause()) {
      case DEAL -> {
        controls.hand().reset();
        performance.deal(change.view().scene());
      }
      case MOVE -> performance.play(change.beats());
      case TICK -> {
        if (change.view().mode().tick().isPresent()) {
          performance.tick(change.beats());
        } else {
          performance.follow(change.beats());
        }
      }
      case JUMP, UPDATE -> {
        controls.hand().letGo();
        performance.hurry();
        performance.follow(change.beats());
      }
    }
    if (change.cause() != Change.Cause.TICK
        || !hint.map(change.view().moves()::contains).orElse(false)) {
      hint = Optional.empty();
    }
    beatsToGo.set(performance.beatsToGo());
    projector.prepare(change.beats());
    controls.refresh();
  }

  /** Shows that a move was refused: by the game's own beats if it has any, or else by a shake. */
  public void refuse(Move move, List<Beat> beats) {
    performance.hurry();
    if (!beats.isEmpty()) {
      Beat back = new Beat(Scripts.MOVE, performance.latest());
      performance.follow(Stream.concat(beats.stream(), Stream.of(back)).toList());
      projector.prepare(beats);
      return;
    }
    if (move instanceof Move.Slide slide) {
      performance.nudge(slide.direction());
    } else {
      performance.shake(hinted(move)::contains);
      sound(Sound.REFUSE);
    }
    wake();
  }

  /** Marks a move as the one to play, until the board changes. */
  public void hint(Move move) {
    hint = Optional.of(move);
    performance.hurry();
    performance.pulse(hinted(move)::contains);
    Targets.namedBy(move).stream().findFirst().ifPresent(controls.hand()::lead);
    wake();
  }

  /** Gives a win its moment. */
  public void celebrate() {
    performance.celebrate();
    wake();
  }

  /** Plays one of the theme's sounds. */
  public void sound(Sound sound) {
    sound(sound, 0);
  }

  private void sound(Sound sound, int rise) {
    if (outfit != null) {
      speaker.play(outfit.theme(), sound, rise, volume);
    }
  }

  /** Runs {@code then} once the picture has caught up with every change so far. */
  public void whenCaughtUp(Runnable then) {
    awaitingEnd.add(then);
    wake();
  }

  /** How many beats the picture is behind the game. */
  public ReadOnlyIntegerProperty beatsToGo() {
    return beatsToGo.getReadOnlyProperty();
  }

  /** What a screen reader calls a spot. */
  public String name(Spot spot) {
    return controls.hand().targets().at(spot).map(this::name).orElse(spot.toString());
  }

  private String name(Sprite sprite) {
    return outfit == null ? "" : Voice.name(outfit, sprite);
  }

  /** Has a screen reader say something. It is the board's name until the cursor moves. */
  public void announce(Message news) {
    voice.announce(news);
    wake();
  }

  @Override
  protected void layoutChildren() {
    projector.layOut();
  }

  private void wake() {
    projector.wake();
  }

  private List<Sprite> hinted(Move move) {
    return Targets.namedBy(move).stream()
        .flatMap(spot -> controls.hand().targets().at(spot).stream())
        .toList();
  }

  private void afterFrame() {
    drawMarks();
    beatsToGo.set(performance.beatsToGo());
    if (performance.isOver()) {
      if (controls.lookUnderMouse()) {
        wake();
      }
      List<Runnable> due = List.copyOf(awaitingEnd);
      awaitingEnd.clear();
      due.forEach(Runnable::run);
    }
  }

  private void drawMarks() {
    if (outfit == null || room.isEmpty()) {
      return;
    }
    Scene scene = performance.latest();
    Optional<Sprite> cursor = controls.hand().cursor().filter(sprite -> isFocused());
    Optional<Sprite> selected = controls.hand().selected();
    marks.draw(
        new Marks.State(
            room.fit(scene),
            new Box(0, 0, scene.width(), scene.height()),
            outfit.theme().palette(),
            selected.map(Sprite::box),
            cursor.map(Sprite::box),
            hint,
            hint.map(this::hinted).orElse(List.of()).stream().map(Sprite::box).toList()));
    setAccessibleText(voice.words(outfit, cursor, selected));
  }

  private final class Theatre implements Performance.House {
    @Override
    public boolean isReady(Scene scene) {
      return projector.isReady(scene);
    }

    @Override
    public void sound(Sound sound, int rise) {
      Board.this.sound(sound, rise);
    }
  }
}
