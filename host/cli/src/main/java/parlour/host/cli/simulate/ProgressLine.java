package parlour.host.cli.simulate;

import java.io.PrintStream;

/** One line that counts the games on a terminal, and says nothing anywhere else. */
final class ProgressLine implements AutoCloseable {
  private final PrintStream err;
  private final int games;
  // Java cannot ask whether standard error is a terminal, so the script does.
  private final boolean onTerminal = Boolean.getBoolean("parlour.terminal");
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
