package parlour.host.launcher.spi;

/** The one service that the launcher calls, once every bundle has started. */
public interface EntryPoint {
  /** Runs a command line, and returns its exit status. It reports failures, and throws none. */
  int run(String... arguments);
}
