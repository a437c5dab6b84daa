package parlour.host.runtime.process;

import java.time.Duration;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.wire.Request;

/**
 * Starts processes for one build of a game, and loads the game in each.
 *
 * @param texts the game's, for the reasons of its refusals
 */
record WorkerStarter(
    WorkerCommand command,
    WorkerClassArchive archive,
    GameBuild build,
    Isolation isolation,
    Duration callTimeout,
    MessageBundle texts) {
  private static final MessageBundle TEXTS = MessageBundle.beside(WorkerStarter.class);

  /** Until the process answers, it runs only Parlour's code, on a machine that may be very busy. */
  private static final Duration START_TIMEOUT = Duration.ofMinutes(1);

  /** A process with its game loaded. */
  record Started(WorkerProcess process, GameDescription description) {}

  WorkerStarter withTexts(MessageBundle texts) {
    return new WorkerStarter(command, archive, build, isolation, callTimeout, texts);
  }

  Started start(WorkerCommand.Purpose purpose) {
    WorkerProcess process =
        new WorkerProcess(
            command.build(build, isolation, purpose, archive.fileFor(isolation)),
            build.name(),
            purpose.heapMegabytes,
            callTimeout);
    try {
      awaitStart(process);
      // Getting the service and asking for its parts are two calls, each with the whole timeout.
      Request.Load load =
          new Request.Load(
              build.name(),
              build.version(),
              build.fingerprint(),
              WorkerCommand.visibleJars(build, isolation),
              callTimeout);
      return new Started(process, process.call(load, GameCall.ACTIVATION, callTimeout, texts));
    } catch (RuntimeException e) {
      process.stop();
      throw e;
    }
  }

  private void awaitStart(WorkerProcess process) {
    try {
      process.call(new Request.Ping(), GameCall.ACTIVATION, START_TIMEOUT, texts);
    } catch (GameFaultException notTheGames) {
      if (isolation == Isolation.SANDBOX) {
        command.bubblewrap().forgetProbe();
      }
      throw TEXTS.error(
          "no-start", build.name(), notTheGames.details().lines().findFirst().orElse("?"));
    }
  }
}
