package parlour.host.catalogue.index;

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
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.DownloadProgress;

/**
 * Fetches a file within limits of size and time. The reading is done on a thread that can be
 * abandoned, so that cancelling never waits for a server.
 *
 * @param idleTimeout how long a server may say nothing
 * @param totalTimeout how long the whole transfer may take
 */
record Downloader(Duration idleTimeout, Duration totalTimeout) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Downloader.class);
  private static final int MAX_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  /**
   * Fetches what is at an address.
   *
   * @throws UserFacingException saying why not, and naming the address
   */
  Download fetch(URI address, int maxMegabytes, DownloadProgress progress) {
    Transfer transfer = new Transfer(maxMegabytes, idleTimeout);
    FutureTask<Download> task = new FutureTask<>(() -> transfer.run(address));
    Thread thread = new Thread(task, "catalogue download");
    thread.setDaemon(true);
    thread.start();
    try {
      for (long start = System.nanoTime(); !progress.isCancelled(); ) {
        try {
          Download download = task.get(100, TimeUnit.MILLISECONDS);
          progress.advanced(download.content().length, download.content().length);
          return download;
        } catch (TimeoutException stillGoing) {
          progress.advanced(transfer.done, transfer.total);
          if (System.nanoTime() - start > totalTimeout.toNanos()) {
            throw failure(address, TEXTS.message("cause.slow", totalTimeout.toSeconds()));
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

  private static UserFacingException failure(URI address, Message cause) {
    return TEXTS.error("fetch.failed", CatalogueUris.show(address), cause);
  }

  private Message cause(Throwable failure) {
    if (failure instanceof UserFacingException error) {
      return error.reason();
    } else if (failure instanceof SocketTimeoutException) {
      return TEXTS.message("cause.silent", idleTimeout.toSeconds());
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
  record Download(URI from, byte[] content) {}

  /** The player stopped it. */
  static final class Cancelled extends UserFacingException {
    private static final long serialVersionUID = 1;

    Cancelled() {
      super(TEXTS.message("cancelled"));
    }
  }

  private static final class Transfer {
    private final int maxMegabytes;
    private final int silenceMillis;
    volatile long done;
    volatile long total;

    Transfer(int maxMegabytes, Duration silence) {
      this.maxMegabytes = maxMegabytes;
      this.silenceMillis = (int) silence.toMillis();
    }

    Download run(URI first) throws IOException {
      if (CatalogueUris.isFile(first)) {
        Path file = Path.of(first);
        total = Files.size(file);
        try (InputStream in = Files.newInputStream(file)) {
          return new Download(first, read(in));
        }
      }
      URI address = first;
      for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        HttpURLConnection connection = connect(address);
        try {
          int status = connection.getResponseCode();
          String location = connection.getHeaderField("Location");
          if (status == HttpURLConnection.HTTP_OK) {
            return new Download(address, body(connection));
          } else if (location == null || !REDIRECTS.contains(status)) {
            throw TEXTS.error("cause.status", status);
          }
          address = CatalogueUris.follow(address, location);
        } finally {
          connection.disconnect();
        }
      }
      throw TEXTS.error("cause.redirects");
    }

    private HttpURLConnection connect(URI address) throws IOException {
      URL url = address.toURL();
      HttpURLConnection connection =
          (HttpURLConnection)
              (CatalogueUris.isLoopback(address)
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
        throw TEXTS.error("cause.cut");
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
        if (Math.max(done, total) > (long) maxMegabytes << 20) {
          throw TEXTS.error("cause.large", maxMegabytes);
        }
      }
      if (done < total) {
        throw TEXTS.error("cause.cut");
      }
      return content.toByteArray();
    }
  }
}
