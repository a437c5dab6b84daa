package parlour.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;

/** What the process's standard streams lead to, and so how text is encoded on them. */
@SuppressWarnings("SystemConsoleNull") // java.options chooses the console that is null when absent.
public final class StandardStreams {
  private StandardStreams() {}

  /** Whether a person sees standard error. Java cannot ask about it alone, so the script does. */
  public static boolean isTerminal() {
    return Boolean.getBoolean("parlour.terminal") || System.console() != null;
  }

  /** A console's own code page, and UTF-8 for a file or another program. */
  static Charset outCharset() {
    Console console = System.console();
    return console == null ? UTF_8 : console.charset();
  }

  /** As for output. Java sets this property only when standard error is a console. */
  static Charset errCharset() {
    String console = System.getProperty("sun.stderr.encoding");
    return console != null && Charset.isSupported(console)
        ? Charset.forName(console)
        : outCharset();
  }

  /**
   * Standard input, never asked what it has ready: for some pipes on Windows the question throws.
   */
  static InputStream in() {
    return new FileInputStream(FileDescriptor.in) {
      @Override
      public int available() {
        return 0;
      }
    };
  }
}
