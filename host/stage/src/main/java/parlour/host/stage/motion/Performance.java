package parlour.host.stage.motion;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.core.play.Beat;
import parlour.host.core.script.Effect;
import parlour.host.core.script.Event;
import parlour.host.core.script.Pose;
import parlour.host.core.script.Scripts;
import parlour.host.core.script.Sound;

/**
 * Plays beats one after another, on a clock that its caller advances.
 *
 * <p>The game is always ahead: the {@linkplain #latest() latest} scene is the truth, and the actors
 * are on their way there.
 */
public final class Performance {
  private static final double HURRY_MILLIS = 70;
  private static final double HOMING_DELAY = 60;

  /**
   * A click in the gap between two cells still means the nearer, if it is within this share of it.
   */
  private static final double NEAR_MISS = 0.07;

  private static final Scene EMPTY = new Scene(1, 1, List.of());

  /** What a performance needs of the place that shows it. */
  public interface House {
    /** Whether a scene's pictures are at hand; if not, this sends for them. */
    boolean isReady(Scene scene);

    /** Plays a sound, {@code rise} steps higher than it is. */
    void sound(Sound sound, int rise);
  }

  /** Who asked for a beat. */
  private enum Source {
    HOST,
    PLAYER,
    CLOCK
  }

  private record Step(Beat beat, Source source, boolean first, boolean last) {}

  private final House house;
  private final Deque<Step> steps = new ArrayDeque<>();
  private final Cast cast = new Cast();
  private final Sparks sparks = new Sparks(cast);
  private final Attention attention = new Attention();
  private final Soundtrack soundtrack = new Soundtrack();
  private Scripts scripts = Scripts.STANDARD;
  private boolean calm;
  private Scene shown = EMPTY;
  private Scene latest = EMPTY;
  private double now;
  private double busyUntil;

  public Performance(House house) {
    this.house = house;
  }

  /** Sets the scripts for beats that have yet to start. */
  public void setScripts(Scripts scripts) {
    this.scripts = scripts;
  }

  /** Turns reduced motion on or off. */
  public void setCalm(boolean calm) {
    this.calm = calm;
  }

  /** Clears the stage, and has a board appear. */
  public void deal(Scene scene) {
    steps.clear();
    cast.clear();
    busyUntil = now;
    shown = new Scene(scene.width(), scene.height(), List.of());
    queue(List.of(new Beat(Scripts.DEAL, scene)), Source.HOST);
  }

  /** Hurries what is running, and plays a player's move, which is never silent. */
  public void play(List<Beat> beats) {
    hurry();
    queue(beats, Source.PLAYER);
  }

  /** Plays beats after all that came before them. */
  public void follow(List<Beat> beats) {
    queue(beats, Source.HOST);
  }

  /** Plays a tick alongside the last beat before it, in place of any tick that still waits. */
  public void tick(List<Beat> beats) {
    if (beats.size() == 1 && beats.get(0).scene().equals(latest)) {
      return;
    }
    while (!steps.isEmpty() && steps.getLast().source() == Source.CLOCK) {
      steps.removeLast();
    }
    queue(beats, Source.CLOCK);
  }

  /** Goes on to the latest scene at once. What is under way gets a moment to arrive. */
  public void hurry() {
    cast.hurry(now, HURRY_MILLIS);
    soundtrack.hush();
    if (!steps.isEmpty()) {
      steps.clear();
      begin(latest, (tag, event) -> Flourishes.catchUp(event, HURRY_MILLIS), now, false);
    }
    busyUntil = now;
  }

  /** Lets time pass. */
  public void advance(double millis) {
    double before = now;
    now += millis;
    attention.advance(millis);
    for (Step step = steps.peek(); step != null; step = steps.peek()) {
      boolean alongside = step.source() == Source.CLOCK && step.first() && step.last();
      if ((busyUntil > now && !alongside) || !house.isReady(step.beat().scene())) {
        break;
      }
      steps.remove();
      perform(step, alongside ? before : Math.max(before, busyUntil));
    }
    soundtrack.playUntil(now, house);
    cast.settle(now);
  }

  /** Whether the last beat has ended; lingering effects may run on. */
  public boolean isOver() {
    return steps.isEmpty() && busyUntil <= now;
  }

  /** How many beats have yet to end. */
  public int beatsToGo() {
    return steps.size() + (busyUntil > now ? 1 : 0);
  }

  /** Whether the picture changes as time passes. It does not while it waits for pictures. */
  public boolean isMoving() {
    return busyUntil > now || cast.isMoving() || attention.isMoving();
  }

  /** The scene that is on the stage. */
  public Scene shown() {
    return shown;
  }

  /** The scene that the last beat ends in. */
  public Scene latest() {
    return latest;
  }

  /** The order of drawing: the same object for as long as nothing has started or ended. */
  public Stacking stacking() {
    return cast.stacking();
  }

  /** Whether an actor may be anywhere but plainly in its box. */
  public boolean isAstir(Actor actor) {
    return actor.isMoving() || actor.isFleeting() || attention.touches(actor.sprite().key());
  }

  /** How an actor is to be drawn now. */
  public Placement placement(Actor actor) {
    return actor.placement(
        now, shown, actor.isPlaying() ? attention.pose(actor.sprite()) : Pose.PLAIN);
  }

  /** The key of the topmost sprite with a spot that the player sees at this point. */
  public Optional<String> keyAt(double x, double y) {
    if (x < 0 || y < 0 || x > shown.width() || y > shown.height()) {
      return Optional.empty();
    }
    return keyAt(x, y, 0).or(() -> keyAt(x, y, NEAR_MISS));
  }

  private Optional<String> keyAt(double x, double y, double slack) {
    List<Actor> actors = stacking().all();
    for (int at = actors.size() - 1; at >= 0; at--) {
      Actor actor = actors.get(at);
      if (actor.sprite().spot().isPresent()
          && actor.placement(now, shown, Pose.PLAIN).shows(x, y, slack)) {
        return Optional.of(actor.sprite().key());
      }
    }
    return Optional.empty();
  }

  /** Lifts the sprite with this key, and lowers any other. */
  public void hover(@Nullable String key) {
    attention.hover(calm ? null : key);
  }

  /** Holds the sprite with this key, carried this far from its box; one held before goes home. */
  public void hold(@Nullable String key, double x, double y) {
    String dropped = attention.held();
    if (dropped != null && !dropped.equals(key) && !calm) {
      cast.find(dropped).ifPresent(this::sendHome);
    }
    attention.hold(key, calm ? Effect.NONE : scripts.held(), x, y);
    cast.hold(key);
  }

  /** Shakes the sprites that a refused move named. */
  public void shake(Predicate<Sprite> named) {
    flourish(named, sprite -> calm ? Flourishes.BLINK : Flourishes.shake(sprite.box()));
  }

  /** Leans all but the scenery the way that it cannot slide. */
  public void nudge(Direction direction) {
    flourish(
        sprite -> !Choreography.isFurniture(sprite),
        sprite -> calm ? Flourishes.BLINK : Flourishes.nudge(sprite.box(), direction));
  }

  /** Draws the eye to the sprites that a hint names. */
  public void pulse(Predicate<Sprite> named) {
    flourish(named, sprite -> calm ? Effect.NONE : Flourishes.PULSE);
  }

  /** Gives a win its moment. */
  public void celebrate() {
    if (!calm) {
      sparks.confetti(shown, now);
    }
  }

  private void queue(List<Beat> beats, Source source) {
    for (int at = 0; at < beats.size(); at++) {
      steps.add(new Step(beats.get(at), source, at == 0, at == beats.size() - 1));
      latest = beats.get(at).scene();
    }
  }

  private void perform(Step step, double start) {
    if (step.first()) {
      soundtrack.startMove();
    }
    boolean awaited = step.source() != Source.CLOCK || !step.last();
    String cue = step.beat().cue();
    List<Part> parts =
        begin(step.beat().scene(), (tag, event) -> scripts.effect(cue, tag, event), start, awaited);
    soundtrack.add(parts, start);
    if (step.last() && step.source() == Source.PLAYER) {
      soundtrack.addIfSilent(Sound.PICK, start);
    }
  }

  private List<Part> begin(Scene scene, Choreography.Script script, double start, boolean awaited) {
    Choreography.Script paced =
        calm ? (tag, event) -> Flourishes.calm(script.effect(tag, event), event) : script;
    List<Part> parts = Choreography.between(cast.sprites(), scene, paced);
    shown = scene;
    busyUntil =
        Math.max(busyUntil, new Staging(cast, scene, start, awaited, calm).start(parts, latest));
    sparks.burst(parts, start);
    return parts;
  }

  private void sendHome(Actor actor) {
    Sprite home = actor.sprite();
    Box carried = attention.carry(home.box());
    if (!carried.equals(home.box())) {
      Part way = new Part(Event.MOVE, home, home, Flourishes.HOME, HOMING_DELAY).from(carried);
      actor.start(new Motion(way, now + HOMING_DELAY, way.millis(), Motion.Kind.HOMING, false));
    }
  }

  private void flourish(Predicate<Sprite> named, Function<Sprite, Effect> effect) {
    for (Actor actor : stacking().all()) {
      Sprite sprite = actor.sprite();
      if (actor.isPlaying() && named.test(sprite)) {
        Part part = new Part(Event.CHANGE, sprite, sprite, effect.apply(sprite), 0);
        actor.start(Motion.of(part, now, Motion.Kind.AWAITED, shown));
      }
    }
  }
}
