package parlour.host.core.catalogue.index;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URL;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Fetches a file within limits of size and time. The reading is done on a thread that can be
 * abandoned, so that cancelling never waits for a server.
 *
 * @param silence how long a server may say nothing
 * @param longest how long the whole transfer may take
 */
record Courier(Duration silence, Duration longest) {
  private static final Phrasebook TEXTS = Phrasebook.beside(Courier.class);
  private static final int MOST_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  /**
   * Fetches what is at an address.
   *
   * @throws Refusal saying why not, and naming the address
   */
  Parcel fetch(URI address, int mostMegabytes, Progress progress) {
    Transfer transfer = new Transfer(mostMegabytes, silence);
    FutureTask<Parcel> task = new FutureTask<>(() -> transfer.run(address));
    Thread thread = new Thread(task, "catalogue download");
    thread.setDaemon(true);
    thread.start();
    try {
      for (long start = System.nanoTime(); !progress.isCancelled(); ) {
        try {
          Parcel parcel = task.get(100, TimeUnit.MILLISECONDS);
          progress.advanced(parcel.content().length, parcel.content().length);
          return parcel;
        } catch (TimeoutException stillGoing) {
          progress.advanced(transfer.done, transfer.total);
          if (System.nanoTime() - start > longest.toNanos()) {
            throw failure(address, TEXTS.message("cause.slow", longest.toSeconds()));
          }
        }
      }
    } catch (ExecutionException e) {
      throw failure(address, cause(Objects.requireNonNullElse(e.getCause(), e)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      task.cancel(true);
    }
    throw new Cancelled();
  }

  private static Refusal failure(URI address, Message cause) {
    return TEXTS.refusal("fetch.failed", Address.show(address), cause);
  }

  private Message cause(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.reason();
    } else if (failure instanceof SocketTimeoutException) {
      return TEXTS.message("cause.silent", silence.toSeconds());
    } else if (failure instanceof UnknownHostException || failure instanceof ConnectException) {
      return TEXTS.message("cause.unreachable");
    } else if (failure instanceof SSLException) {
      return TEXTS.message("cause.insecure");
    }
    return TEXTS.message(
        "cause.other",
        failure instanceof IOException io ? SafeFiles.cause(io) : failure.toString());
  }

  /** What was fetched, and where from after any redirects. */
  record Parcel(URI from, byte[] content) {}

  /** The player stopped it. */
  static final class Cancelled extends Refusal {
    private static final long serialVersionUID = 1;

    Cancelled() {
      super(TEXTS.message("cancelled"));
    }
  }

  private static final class Transfer {
    private final int mostMegabytes;
    private final int silenceMillis;
    volatile long done;
    volatile long total;

    Transfer(int mostMegabytes, Duration silence) {
      this.mostMegabytes = mostMegabytes;
      this.silenceMillis = (int) silence.toMillis();
    }

    Parcel run(URI first) throws IOException {
      if (Address.isFile(first)) {
        Path file = Path.of(first);
        total = Files.size(file);
        try (InputStream in = Files.newInputStream(file)) {
          return new Parcel(first, read(in));
        }
      }
      URI address = first;
      for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
        HttpURLConnection connection = connect(address);
        try {
          int status = connection.getResponseCode();
          String location = connection.getHeaderField("Location");
          if (status == HttpURLConnection.HTTP_OK) {
            return new Parcel(address, body(connection));
          } else if (location == null || !REDIRECTS.contains(status)) {
            throw TEXTS.refusal("cause.status", status);
          }
          address = Address.follow(address, location);
        } finally {
          connection.disconnect();
        }
      }
      throw TEXTS.refusal("cause.redirects");
    }

    private HttpURLConnection connect(URI address) throws IOException {
      URL url = address.toURL();
      HttpURLConnection connection =
          (HttpURLConnection)
              (Address.isLoopback(address)
                  ? url.openConnection(Proxy.NO_PROXY)
                  : url.openConnection());
      connection.setInstanceFollowRedirects(false);
      connection.setConnectTimeout(silenceMillis);
      connection.setReadTimeout(silenceMillis);
      connection.setRequestProperty("User-Agent", "Parlour");
      return connection;
    }

    private byte[] body(HttpURLConnection connection) throws SocketTimeoutException {
      total = Math.max(0, connection.getContentLengthLong());
      try {
        return read(connection.getInputStream());
      } catch (SocketTimeoutException silent) {
        throw silent;
      } catch (IOException cut) {
        throw TEXTS.refusal("cause.cut");
      }
    }

    private byte[] read(InputStream in) throws IOException {
      ByteArrayOutputStream content = new ByteArrayOutputStream();
      byte[] buffer = new byte[1 << 16];
      for (int count = 0;
          count >= 0 && !Thread.currentThread().isInterrupted();
          count = in.read(buffer)) {
        content.write(buffer, 0, count);
        done = content.size();
        if (Math.max(done, total) > (long) mostMegabytes << 20) {
          throw TEXTS.refusal("cause.large", mostMegabytes);
        }
      }
      if (done < total) {
        throw TEXTS.refusal("cause.cut");
      }
      return content.toByteArray();
    }
  }
}
