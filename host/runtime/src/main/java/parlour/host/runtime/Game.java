package parlour.host.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.api.Animations;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Mode;
import parlour.api.Solver;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * One revision of a game, loaded. Only {@link #rules()} leads to the game's code, so everything
 * else is safe on the window's thread; and once closed, a stale reference to this holds no class
 * loader.
 */
public final class Game implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(Game.class);

  private final String version;
  private final String fingerprint;
  private final GameCallExecutor executor;
  private final GameInfo info;
  private final Animations animations;
  private final MessageBundle texts;
  private final boolean hasSolver;
  private final boolean hasNotation;
  private volatile @Nullable GameCode<?> gameCode;

  private Game(
      GameModule<?> module, String version, String fingerprint, GameCallExecutor executor) {
    GameCode<?> loaded = GameCode.of(module);
    this.gameCode = loaded;
    this.version = version;
    this.fingerprint = fingerprint;
    this.executor = executor;
    this.info = Objects.requireNonNull(module.info(), "info() returned null");
    this.animations = Objects.requireNonNull(module.animations(), "animations() returned null");
    this.texts = MessageBundle.copiedFrom(module.getClass());
    this.hasSolver = module.advisor().orElse(null) instanceof Solver;
    this.hasNotation = loaded.notation().isPresent();
  }

  /**
   * Asks a module for its parts, under its guard.
   *
   * @param version the bundle's version
   * @param fingerprint differs whenever the bundle's bytes do, so that caches can go by it
   * @throws GameFaultException if the module throws or hangs
   */
  public static Game load(
      GameModule<?> module, String version, String fingerprint, GameCallExecutor executor) {
    return executor.call(
        GameCall.ACTIVATION, () -> new Game(module, version, fingerprint, executor));
  }

  /** The game's short name in commands and saves. */
  public String id() {
    return info.id();
  }

  /** The bundle's version. */
  public String version() {
    return version;
  }

  /** Tells this revision from every other. */
  public String fingerprint() {
    return fingerprint;
  }

  /** The rules version and the modes. */
  public GameInfo info() {
    return info;
  }

  /** Names the {@linkplain #resource resource} that holds the animation scripts. */
  public Animations animations() {
    return animations;
  }

  /** The game's own words. */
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
    return hasSolver;
  }

  /** Whether a position can be typed. */
  public boolean hasNotation() {
    return hasNotation;
  }

  /** A file beside the game's component, such as {@code art/mine.svg}; none once closed. */
  public Optional<byte[]> resource(String name) {
    GameCode<?> loaded = gameCode;
    try (InputStream in =
        loaded == null ? null : loaded.module().getClass().getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The game's code.
   *
   * @throws UserFacingException once closed
   */
  public GameCode<?> rules() {
    GameCode<?> loaded = gameCode;
    if (loaded == null) {
      throw TEXTS.error("game.gone", name());
    }
    return loaded;
  }

  /**
   * Runs code that calls the {@link #rules()}; see {@link GameCallExecutor#call(GameCall,
   * Supplier)}.
   */
  public <T> T call(GameCall call, Supplier<T> code) {
    return executor.call(call, code);
  }

  /** Runs code that may take {@code extra} time. */
  public <T> T call(GameCall call, Duration extra, Supplier<T> code) {
    return executor.call(call, extra, code);
  }

  /** The guard that this game's code runs under. */
  public GameCallExecutor guard() {
    return executor;
  }

  /** Lets go of the game's code and its threads. */
  @Override
  public void close() {
    gameCode = null;
    executor.close();
  }
}
