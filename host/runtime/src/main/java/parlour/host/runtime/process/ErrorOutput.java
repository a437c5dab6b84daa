package parlour.host.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.concurrent.CompletableFuture;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.runtime.wire.WireFormat;

/**
 * What a game's process prints. The start of it goes on to this process's standard error, for the
 * game's author, and the end of it is kept to explain a crash.
 */
final class ErrorOutput {
  private static final int MAX_RELAYED_CHARS = 1 << 20;
  private static final int MAX_TAIL_CHARS = 8_000;

  private final StringBuilder tail = new StringBuilder();
  private final CompletableFuture<Void> drained = new CompletableFuture<>();

  /** Reads the stream to its end, on a thread of its own. */
  void drain(InputStream stream) {
    DaemonThreads.start("game output", () -> copy(stream));
  }

  CompletableFuture<Void> drained() {
    return drained;
  }

  synchronized void append(String text) {
    tail.append(text).delete(0, Math.max(0, tail.length() - MAX_TAIL_CHARS));
  }

  synchronized String tail() {
    return WireFormat.printable(tail.toString());
  }

  private void copy(InputStream stream) {
    try (Reader in = new InputStreamReader(stream, UTF_8)) {
      char[] buffer = new char[MAX_TAIL_CHARS];
      long relayed = 0;
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        String text = new String(buffer, 0, count);
        append(text);
        relayed += count;
        if (relayed <= MAX_RELAYED_CHARS) {
          System.err.print(WireFormat.printable(text));
        }
      }
    } catch (IOException ended) {
      // There is no more to read.
    } finally {
      drained.complete(null);
    }
  }
}
