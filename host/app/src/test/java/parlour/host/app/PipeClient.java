package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Writer;

/** The other end of a running {@code parlour pipe}. */
public final class PipeClient implements AutoCloseable {
  private final Process process;
  private final BufferedReader replies;
  private final Writer requests;

  PipeClient(Process process) {
    this.process = process;
    this.replies = process.inputReader(UTF_8);
    this.requests = process.outputWriter(UTF_8);
  }

  /** Sends a line, in which an apostrophe stands for a double quote, and reads its reply. */
  public JsonObject ask(String request) throws IOException {
    requests.write(request.replace('\'', '"') + "\n");
    requests.flush();
    String reply = replies.readLine();
    if (reply == null || !reply.endsWith("}")) {
      throw new EOFException("The pipe ended");
    }
    return JsonParser.parseString(reply).getAsJsonObject();
  }

  /** Plays a move. */
  public JsonObject move(String move) throws IOException {
    return ask("{'do':'move','move':'" + move + "'}");
  }

  /** Makes writes past this many bytes of a file fail, until it is {@code unlimited} again. */
  void limitFileSize(String bytes) throws IOException {
    ProcessBuilder limit =
        new ProcessBuilder("prlimit", "--pid=" + process.pid(), "--fsize=" + bytes + ":");
    if (limit.start().onExit().join().exitValue() != 0) {
      throw new IOException("prlimit failed");
    }
  }

  /** Ends the process as a logout does, and waits for that. */
  void terminate() {
    process.toHandle().destroy();
    process.onExit().join();
  }

  /** Ends the process as {@code kill -9} does. */
  public void kill() {
    process.toHandle().destroyForcibly();
  }

  @Override
  public void close() {
    try {
      requests.close();
    } catch (IOException killed) {
      // There is nobody left to tell that the input has ended.
    }
    process.onExit().join();
  }
}
