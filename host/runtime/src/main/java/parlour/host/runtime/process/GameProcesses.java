package parlour.host.runtime.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.stored.StoredDescription;

/**
 * Gives games that run in processes of their own. Safe for any thread.
 *
 * <pre>{@code
 * Game seen = processes.load(build, Isolation.SANDBOX, timeout);       // runs the game
 * byte[] stored = StoredDescription.write(seen);
 * Game later = processes.restore(build, Isolation.SANDBOX, timeout, stored).orElseThrow();
 * }</pre>
 *
 * <p>A process starts when its game is first called, and ends when it has been idle for a minute,
 * when its game is closed, or with this process. The next call starts another.
 */
@Component(service = GameProcesses.class)
public final class GameProcesses {
  private static final Duration DEFAULT_IDLE_TIME = Duration.ofMinutes(1);

  private final Bubblewrap bubblewrap;
  private final WorkerCommand command;
  private final WorkerClassArchive archive;
  private final WorkerPool pool;

  @Activate
  public GameProcesses(BundleContext context, @Reference Profile profile) {
    this(
        profile.product(),
        profile.cache(),
        Optional.ofNullable(context.getProperty("parlour.archives")).map(Path::of),
        Optional.ofNullable(context.getProperty("parlour.idle"))
            .map(Long::parseLong)
            .map(Duration::ofMillis)
            .orElse(DEFAULT_IDLE_TIME));
  }

  /** For use outside a framework. {@code cache} also takes the class archive. */
  public GameProcesses(Path product, Path cache, Duration idleTime) {
    this(product, cache, Optional.of(cache), idleTime);
  }

  private GameProcesses(Path product, Path cache, Optional<Path> archives, Duration idleTime) {
    this.bubblewrap = new Bubblewrap(cache.resolve("sandbox"));
    this.command = new WorkerCommand(product, bubblewrap);
    this.archive = new WorkerClassArchive(command, archives, product.resolve("catalogue"));
    this.pool = new WorkerPool(idleTime);
  }

  /**
   * Why this system cannot confine a game, as a clause; empty if it can. The first call may run a
   * probe, and a probe that succeeds is remembered in the profile.
   */
  public Optional<Message> whyNoSandbox() {
    return bubblewrap.whyUnavailable();
  }

  /**
   * Runs a build to learn its description and a sample board.
   *
   * @param isolation {@code SANDBOX} or {@code PROCESS}. A sandbox that cannot be made is an error,
   *     and never a reason to run the game without one.
   * @param callTimeout how long a call may take before it counts as hung
   * @throws GameFaultException if the game cannot be activated, or its first deal hangs or ends the
   *     process
   * @throws UserFacingException of another class, if the process cannot be started, which is no
   *     fault of the game's
   */
  public Game load(GameBuild build, Isolation isolation, Duration callTimeout) {
    return ProcessRuntime.load(starter(build, isolation, callTimeout), pool, true);
  }

  /** As {@link #load}, but plays nothing and has no sample, for a game that is only checked. */
  public Game loadForJobs(GameBuild build, Isolation isolation, Duration callTimeout) {
    return ProcessRuntime.load(starter(build, isolation, callTimeout), pool, false);
  }

  /**
   * The game that {@link StoredDescription#write} described, with no process yet; empty if that is
   * unreadable.
   */
  public Optional<Game> restore(
      GameBuild build, Isolation isolation, Duration callTimeout, byte[] stored) {
    return StoredDescription.read(stored)
        .map(known -> ProcessRuntime.restore(starter(build, isolation, callTimeout), pool, known));
  }

  /** Ends every process. */
  @Deactivate
  public void close() {
    pool.close();
  }

  private WorkerStarter starter(GameBuild build, Isolation isolation, Duration callTimeout) {
    return new WorkerStarter(command, archive, build, isolation, callTimeout, MessageBundle.EMPTY);
  }
}
