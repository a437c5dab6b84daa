package parlour.host.shell.tasks;

/** One delayed action on the JavaFX thread. Starting it again replaces what was due. */
public final class FxTimer {
  private int generation;

  /** Runs {@code action} after a delay, unless the timer is stopped or started again first. */
  public void start(long millis, Runnable action) {
    int started = ++generation;
    FxThread.later(
        millis,
        () -> {
          if (started == generation) {
            action.run();
          }
        });
  }

  /** Cancels what is due. */
  public void stop() {
    generation++;
  }
}
