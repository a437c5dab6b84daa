package parlour.host.cli.check;

import java.util.function.Supplier;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.local.LocalRuntime;

/** Runs game code on the game's own threads, and records a throw or a hang as a violation. */
final class GuardedCalls {
  private final Game game;
  private final Violations violations;

  /** What to report if the game throws or hangs now. */
  private volatile Supplier<Reproduction> current;

  GuardedCalls(Game game, Violations violations, Reproduction start) {
    this.game = game;
    this.violations = violations;
    this.current = () -> start;
  }

  /** Says what is about to be tried. */
  void trying(Reproduction attempt) {
    current = () -> attempt;
  }

  /** The same, for a caller that would rather not build it unless it is needed. */
  void trying(Supplier<Reproduction> attempt) {
    current = attempt;
  }

  /** What is being tried. */
  Reproduction current() {
    return current.get();
  }

  /**
   * Gives the code's result.
   *
   * @throws CheckAbortedException if the game throws or hangs
   */
  <T> T call(GameCall call, Supplier<T> code) {
    try {
      return LocalRuntime.of(game).executor().call(call, code);
    } catch (GameFaultException fault) {
      violations.add(
          ViolationKind.CRASH,
          Violations.TEXTS.message("at", fault.reason(), throwSite(fault)),
          current());
      throw new CheckAbortedException();
    }
  }

  void run(GameCall call, Runnable code) {
    call(
        call,
        () -> {
          code.run();
          return true;
        });
  }

  /** The innermost line of the trace that is neither the JDK's nor the API's. */
  private static String throwSite(GameFaultException fault) {
    return fault
        .details()
        .lines()
        .filter(line -> line.startsWith("\tat "))
        .map(line -> line.substring("\tat ".length()))
        .filter(
            frame ->
                !frame.matches("(java\\.|jdk\\.|parlour\\.api\\.|parlour\\.host\\.runtime\\.).*"))
        .findFirst()
        .orElse("?");
  }
}
