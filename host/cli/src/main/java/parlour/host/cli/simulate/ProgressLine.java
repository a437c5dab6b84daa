package parlour.host.cli.simulate;

import java.io.PrintStream;
import parlour.host.cli.StandardStreams;

/** One line that counts the games on a terminal, and says nothing anywhere else. */
final class ProgressLine implements AutoCloseable {
  private final PrintStream err;
  private final int games;
  private final boolean onTerminal = StandardStreams.isTerminal();
  private int width;

  ProgressLine(PrintStream err, int games) {
    this.err = err;
    this.games = games;
  }

  void show(int done, long moves) {
    if (onTerminal) {
      String line = done + " of " + games + " games, " + moves + " moves";
      width = line.length();
      err.print("\r" + line);
    }
  }

  @Override
  public void close() {
    if (width > 0) {
      err.print("\r" + " ".repeat(width) + "\r");
    }
  }
}
