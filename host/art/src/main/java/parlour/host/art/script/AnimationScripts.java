package parlour.host.art.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.host.base.text.Message;
import parlour.host.runtime.Game;

/**
 * A game's animation scripts. Reading never fails: a faulty effect is left out alone, the next
 * script in line stands in for it, and {@link #faults()} lists the mistakes.
 *
 * <pre>{@code
 * Effect burst = Scripts.of(game).effect("clear", "piece", Event.LEAVE);
 * }</pre>
 */
public final class AnimationScripts {
  /** The host's cue for a board that appears. */
  public static final String DEAL = "deal";

  /** The host's cue from a move's last beat to its result. */
  public static final String MOVE = "move";

  /** The host's cue for a jump to another position. */
  public static final String UNDO = "undo";

  /** Stands for any cue or any tag. */
  public static final String ANY = "*";

  /** What supplies whatever a game leaves out. */
  public static final AnimationScripts STANDARD = standard();

  private final Map<EffectKey, SpriteEffect> effects;
  private final Optional<SpriteEffect> held;
  private final List<Message> faults;

  record EffectKey(String cue, String tag, SpriteEvent event) {}

  AnimationScripts(
      Map<EffectKey, SpriteEffect> effects, Optional<SpriteEffect> held, List<Message> faults) {
    this.effects = Map.copyOf(effects);
    this.held = held;
    this.faults = List.copyOf(faults);
  }

  /** The scripts in a game's bundle. Runs none of the game's code. */
  public static AnimationScripts of(Game game) {
    return game.animations()
        .resource()
        .map(name -> ScriptReader.read(name, () -> game.resource(name)))
        .orElse(STANDARD);
  }

  /**
   * The scripts in a file's content.
   *
   * @param name what to call the file in a fault
   */
  public static AnimationScripts read(String name, byte[] content) {
    return ScriptReader.read(name, () -> Optional.of(content));
  }

  /** What a sprite with this tag does on this event after this cue. */
  public SpriteEffect effect(String cue, String tag, SpriteEvent event) {
    return own(cue, tag, event).or(() -> STANDARD.own(cue, tag, event)).orElse(SpriteEffect.NONE);
  }

  /** What repeats on a selected or dragged sprite. */
  public SpriteEffect held() {
    return held.or(() -> STANDARD.held).orElse(SpriteEffect.NONE);
  }

  /** Everything that is wrong with the file, each with its path there and a fix. */
  public List<Message> faults() {
    return faults;
  }

  /** The cues that have scripts, so that a checker can hold them against those a game uses. */
  public Set<String> cues() {
    return named(EffectKey::cue);
  }

  /** The tags that have scripts. */
  public Set<String> tags() {
    return named(EffectKey::tag);
  }

  private Set<String> named(Function<EffectKey, String> part) {
    return effects.keySet().stream()
        .map(part)
        .filter(name -> !name.equals(ANY))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private Optional<SpriteEffect> own(String cue, String tag, SpriteEvent event) {
    return find(cue, tag, event)
        .or(() -> find(cue, ANY, event))
        .or(() -> find(ANY, tag, event))
        .or(() -> find(ANY, ANY, event));
  }

  private Optional<SpriteEffect> find(String cue, String tag, SpriteEvent event) {
    return Optional.ofNullable(effects.get(new EffectKey(cue, tag, event)));
  }

  private static AnimationScripts standard() {
    try (InputStream in = AnimationScripts.class.getResourceAsStream("standard.json")) {
      return read("standard.json", in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
