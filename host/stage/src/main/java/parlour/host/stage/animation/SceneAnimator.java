package parlour.host.stage.animation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.script.AnimationScripts;
import parlour.host.art.script.Pose;
import parlour.host.art.script.SoundRole;
import parlour.host.art.script.SpriteEffect;
import parlour.host.art.script.SpriteEvent;
import parlour.host.runtime.Beat;
import parlour.host.stage.animation.RunningTransition.Scheduling;

/**
 * Plays beats one after another, on a clock that its caller advances.
 *
 * <p>The game is always ahead: {@link #latest()} is its present scene, and {@link #shown()} the one
 * that the animation has reached.
 */
public final class SceneAnimator {
  private static final double HURRY_MILLIS = 70;
  private static final double RETURN_DELAY = 60;

  private static final Scene EMPTY = new Scene(1, 1, List.of());

  /** What the animator needs of the view that shows it. */
  public interface AnimationOutput {
    /** Whether a scene's images are cached; if not, this requests them. */
    boolean isReady(Scene scene);

    /** Plays a sound, {@code rise} steps higher than it is. */
    void sound(SoundRole sound, int rise);

    /** A beat starts to show. Of beats that are skipped, only the last is reported. */
    void started(Beat beat);
  }

  /** Who asked for a beat. */
  private enum BeatOrigin {
    HOST,
    PLAYER,
    CLOCK,
    REFUSAL
  }

  private record QueuedBeat(Beat beat, BeatOrigin origin, boolean first, boolean last) {}

  private final AnimationOutput output;
  private final Deque<QueuedBeat> queued = new ArrayDeque<>();
  private final AnimatedSprites allSprites = new AnimatedSprites();
  private final ParticleEmitter particles = new ParticleEmitter(allSprites);
  private final HoverAndHoldEffects pointerEffects = new HoverAndHoldEffects();
  private final PreviewSprites previewSprites = new PreviewSprites(allSprites);
  private final PendingSounds sounds = new PendingSounds();
  private AnimationScripts scripts = AnimationScripts.STANDARD;
  private boolean reducedMotion;
  private Scene shown = EMPTY;
  private Scene latest = EMPTY;
  private @Nullable String heldKey;
  private double now;
  private double busyUntil;

  public SceneAnimator(AnimationOutput output) {
    this.output = output;
  }

  /** Sets the scripts for beats that have yet to start. */
  public void setScripts(AnimationScripts scripts) {
    this.scripts = scripts;
  }

  /** Turns reduced motion on or off. */
  public void setReducedMotion(boolean reducedMotion) {
    this.reducedMotion = reducedMotion;
  }

  /** Whether motion is reduced. */
  public boolean isReducedMotion() {
    return reducedMotion;
  }

  /** Removes every sprite, and animates a new board in. */
  public void deal(Scene scene) {
    queued.clear();
    allSprites.clear();
    previewSprites.clear();
    busyUntil = now;
    shown = new Scene(scene.width(), scene.height(), List.of());
    queue(List.of(new Beat(AnimationScripts.DEAL, scene)), BeatOrigin.HOST);
  }

  /** Hurries what is running, and plays a player's move, which is never silent. */
  public void play(List<Beat> beats) {
    hurry();
    queue(beats, BeatOrigin.PLAYER);
  }

  /** Plays beats after all that came before them. */
  public void follow(List<Beat> beats) {
    queue(beats, BeatOrigin.HOST);
  }

  /** Plays the beats of a refused move, and then returns to the latest scene. */
  public void refuse(List<Beat> beats) {
    Beat back = new Beat(AnimationScripts.MOVE, latest);
    queue(Stream.concat(beats.stream(), Stream.of(back)).toList(), BeatOrigin.REFUSAL);
  }

  /** Plays a tick alongside the last beat before it, in place of any tick that still waits. */
  public void tick(List<Beat> beats) {
    if (beats.size() == 1 && beats.get(0).scene().equals(latest)) {
      return;
    }
    while (!queued.isEmpty() && queued.getLast().origin() == BeatOrigin.CLOCK) {
      queued.removeLast();
    }
    queue(beats, BeatOrigin.CLOCK);
  }

  /** Skips to the latest scene. Running transitions get a moment to finish. */
  public void hurry() {
    allSprites.hurry(now, HURRY_MILLIS);
    sounds.clear();
    if (!queued.isEmpty()) {
      QueuedBeat last = queued.getLast();
      queued.clear();
      startTransitions(
          last, (tag, event) -> BuiltInEffects.catchUp(event, HURRY_MILLIS), now, false);
    }
    busyUntil = now;
  }

  /** Advances the clock. */
  public void advance(double millis) {
    double before = now;
    now += millis;
    pointerEffects.advance(millis);
    for (QueuedBeat next = queued.peek(); next != null; next = queued.peek()) {
      boolean alongside = next.origin() == BeatOrigin.CLOCK && next.first() && next.last();
      if ((busyUntil > now && !alongside) || !output.isReady(next.beat().scene())) {
        break;
      }
      queued.remove();
      startBeat(next, alongside ? before : Math.max(before, busyUntil));
    }
    previewSprites.update(latest, isOver(), output::isReady);
    sounds.playUntil(now, output);
    allSprites.removeFinished(now);
  }

  /** Whether the last beat has ended; lingering effects may run on. */
  public boolean isOver() {
    return queued.isEmpty() && busyUntil <= now;
  }

  /** How many beats have yet to end. */
  public int beatsToGo() {
    return queued.size() + (busyUntil > now ? 1 : 0);
  }

  /** Whether frames differ as time passes. They do not while it waits for images. */
  public boolean isMoving() {
    return busyUntil > now || allSprites.isMoving() || pointerEffects.isMoving();
  }

  /** The scene of the beat that started last. */
  public Scene shown() {
    return shown;
  }

  /** The scene that the last beat ends in. */
  public Scene latest() {
    return latest;
  }

  /** The order of drawing: the same object for as long as nothing has started or ended. */
  public DrawOrder drawOrder() {
    return allSprites.drawOrder();
  }

  /** Whether a sprite may be drawn otherwise than at rest in its box. */
  public boolean needsRedraw(AnimatedSprite animated) {
    return animated.isMoving()
        || animated.isShortLived()
        || animated.isHidden()
        || pointerEffects.affects(animated.sprite().key());
  }

  /** Whether it is the sprite that is held, and not merely carried along by that one. */
  public boolean isHeld(AnimatedSprite animated) {
    return animated.sprite().key().equals(heldKey);
  }

  /** How a sprite is to be drawn now. */
  public SpriteFrame frame(AnimatedSprite animated) {
    Pose extra = animated.isInScene() ? pointerEffects.pose(animated.sprite()) : Pose.PLAIN;
    return animated.frame(now, shown, animated.isHidden() ? Pose.HIDDEN : extra);
  }

  /** The key of the topmost sprite with a spot that the player sees at this point. */
  public Optional<String> keyAt(double x, double y) {
    if (x < 0 || y < 0 || x > shown.width() || y > shown.height()) {
      return Optional.empty();
    }
    return allSprites.keyAt(x, y, animated -> animated.frame(now, shown, Pose.PLAIN));
  }

  /** Lifts the sprite with this key, and lowers any other. */
  public void hover(@Nullable String key) {
    pointerEffects.hover(reducedMotion ? null : key);
  }

  /**
   * Holds a sprite and its descendants, dragged this far from their boxes; any held before return.
   */
  public void hold(@Nullable String key, double x, double y) {
    Set<String> keys = key == null ? Set.of() : SpriteParents.withDescendants(key, latest);
    for (String dropped : pointerEffects.held()) {
      if (!keys.contains(dropped) && !reducedMotion) {
        allSprites.find(dropped).ifPresent(this::startReturn);
      }
    }
    pointerEffects.hold(keys, reducedMotion ? SpriteEffect.NONE : scripts.held(), x, y);
    allSprites.hold(keys);
    heldKey = key;
  }

  /** Shows the game's preview of a move from the latest scene, or none. */
  public void preview(Optional<Scene> scene) {
    previewSprites.set(scene);
  }

  /** Shakes the sprites that a refused move named. */
  public void shake(Predicate<Sprite> named) {
    applyEffect(
        named, sprite -> reducedMotion ? BuiltInEffects.BLINK : BuiltInEffects.shake(sprite.box()));
  }

  /** Nudges all but the background in a direction in which it cannot slide. */
  public void nudge(Direction direction) {
    applyEffect(
        sprite -> !SceneDiff.isBackground(sprite),
        sprite ->
            reducedMotion ? BuiltInEffects.BLINK : BuiltInEffects.nudge(sprite.box(), direction));
  }

  /** Pulses the sprites that a hint names. */
  public void pulse(Predicate<Sprite> named) {
    applyEffect(named, sprite -> reducedMotion ? SpriteEffect.NONE : BuiltInEffects.PULSE);
  }

  /** Throws confetti, for a win. */
  public void celebrate() {
    if (!reducedMotion) {
      particles.confetti(shown, now);
    }
  }

  private void queue(List<Beat> beats, BeatOrigin origin) {
    if (origin != BeatOrigin.REFUSAL) {
      previewSprites.expire();
    }
    for (int at = 0; at < beats.size(); at++) {
      queued.add(new QueuedBeat(beats.get(at), origin, at == 0, at == beats.size() - 1));
      latest = beats.get(at).scene();
    }
  }

  private void startBeat(QueuedBeat next, double start) {
    if (next.first()) {
      sounds.startMove();
    }
    boolean blocking = next.origin() != BeatOrigin.CLOCK || !next.last();
    String cue = next.beat().cue();
    List<SpriteTransition> transitions =
        startTransitions(next, (tag, event) -> scripts.effect(cue, tag, event), start, blocking);
    sounds.add(transitions, start);
    if (next.last() && next.origin() == BeatOrigin.PLAYER) {
      sounds.addIfSilent(SoundRole.PICK, start);
    }
  }

  private List<SpriteTransition> startTransitions(
      QueuedBeat next, SceneDiff.EffectLookup lookup, double start, boolean blocking) {
    Scene scene = next.beat().scene();
    SceneDiff.EffectLookup paced =
        reducedMotion
            ? (tag, event) -> BuiltInEffects.reduced(lookup.effect(tag, event), event)
            : lookup;
    List<SpriteTransition> transitions = SceneDiff.between(allSprites.sprites(), scene, paced);
    shown = scene;
    busyUntil =
        Math.max(
            busyUntil,
            new TransitionScheduler(allSprites, scene, start, blocking, reducedMotion)
                .start(transitions, latest));
    previewSprites.restoreReplaced();
    particles.burst(transitions, start);
    if (next.origin() != BeatOrigin.REFUSAL) {
      output.started(next.beat());
    }
    return transitions;
  }

  private void startReturn(AnimatedSprite animated) {
    Sprite home = animated.sprite();
    Box carried = pointerEffects.carry(home.box());
    if (!carried.equals(home.box())) {
      SpriteTransition way =
          new SpriteTransition(SpriteEvent.MOVE, home, home, BuiltInEffects.RETURN, RETURN_DELAY)
              .from(carried);
      animated.start(
          new RunningTransition(
              way, now + RETURN_DELAY, way.millis(), Scheduling.RETURNING, false));
    }
  }

  private void applyEffect(Predicate<Sprite> named, Function<Sprite, SpriteEffect> effect) {
    for (AnimatedSprite animated : drawOrder().all()) {
      Sprite sprite = animated.sprite();
      if (animated.isInScene() && named.test(sprite)) {
        SpriteTransition transition =
            new SpriteTransition(SpriteEvent.CHANGE, sprite, sprite, effect.apply(sprite), 0);
        animated.start(RunningTransition.of(transition, now, Scheduling.BLOCKING, shown));
      }
    }
  }
}
