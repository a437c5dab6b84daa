package parlour.host.runtime;

/**
 * Work that needs a game's live objects, such as {@code simulate}, and so runs in the game's
 * process. A job is a record of plain data that implements this interface directly, since it is
 * sent there as JSON; so is its result.
 *
 * @param <R> the result
 */
public interface GameJob<R> {
  /** Does the work. */
  R run(Context context);

  /** Whether it needs the full compiler and more memory than a game has in play. */
  default boolean needsThroughput() {
    return false;
  }

  /** What a job is given. */
  interface Context {
    /** The game, whose runtime here is a local one. */
    Game game();

    /** Tells whoever started the job how far it has come. */
    void report(Progress progress);

    /**
     * Unloads the game and its libraries, runs the collector for up to a few seconds, and says
     * whether the game's class loader went. Only for a game in a process of its own.
     */
    boolean unloadAndCollect();
  }

  /** How many games and moves a job has played. */
  record Progress(int games, long moves) {}
}
