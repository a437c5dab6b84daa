package parlour.host.runtime;

import java.util.Optional;
import java.util.function.Supplier;
import parlour.api.Animations;
import parlour.api.GameInfo;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * One revision of a game. Only {@link #runtime()} leads to the game's code, so everything else is
 * safe on the JavaFX thread. Once closed, a stale reference to this holds no class loader.
 */
public final class Game implements AutoCloseable {
  private final String id;
  private final String version;
  private final String fingerprint;
  private final Supplier<GameDescription> description;
  private final MessageBundle texts;
  private final GameRuntime runtime;

  /**
   * Joins what is known of a game to its runtime.
   *
   * @param version the bundle's version
   * @param fingerprint differs whenever the bundle's bytes do, so that caches can go by it
   */
  public Game(
      String version,
      String fingerprint,
      GameDescription description,
      MessageBundle texts,
      GameRuntime runtime) {
    this(description.info().id(), version, fingerprint, () -> description, texts, runtime);
  }

  /** The same, for a description that is read only if it is needed. */
  public Game(
      String id,
      String version,
      String fingerprint,
      Supplier<GameDescription> description,
      MessageBundle texts,
      GameRuntime runtime) {
    this.id = id;
    this.version = version;
    this.fingerprint = fingerprint;
    this.description = description;
    this.texts = texts;
    this.runtime = runtime;
  }

  /** The game's short name in commands and saves. */
  public String id() {
    return id;
  }

  /** The bundle's version. */
  public String version() {
    return version;
  }

  /** Tells this revision from every other. */
  public String fingerprint() {
    return fingerprint;
  }

  /** What the game declares and offers. */
  public GameDescription description() {
    return description.get();
  }

  /** The rules version and the modes. */
  public GameInfo info() {
    return description().info();
  }

  /** Names the {@linkplain #resource resource} that holds the animation scripts. */
  public Animations animations() {
    return description().animations();
  }

  /** The game's own texts. */
  public MessageBundle texts() {
    return texts;
  }

  /** The title. */
  public Message name() {
    return texts.find("name").orElse(Message.plain(id()));
  }

  /** A mode's title. */
  public Message name(Mode mode) {
    return texts.find("mode." + mode.id()).orElse(Message.plain(mode.id()));
  }

  /** Whether its advisor can prove a position winnable or lost. */
  public boolean hasSolver() {
    return description().hasSolver();
  }

  /** Whether a position can be typed. */
  public boolean hasNotation() {
    return description().hasNotation();
  }

  /** A file beside the game's component, such as {@code art/mine.svg}; none once closed. */
  public Optional<byte[]> resource(String name) {
    return runtime.resource(name);
  }

  /** The way to call the game. */
  public GameRuntime runtime() {
    return runtime;
  }

  /** Releases the game's code and threads. */
  @Override
  public void close() {
    runtime.close();
  }
}
