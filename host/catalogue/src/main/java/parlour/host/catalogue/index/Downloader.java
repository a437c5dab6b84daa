package parlour.host.catalogue.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.DownloadProgress;

/** Fetches a file or an HTTP address, within limits of size and time. Safe for any thread. */
final class Downloader {
  private static final MessageBundle TEXTS = MessageBundle.beside(Downloader.class);
  private static final int MAX_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  private final Supplier<ProxySelector> proxies;
  private @Nullable HttpClient client;

  /** Makes no HTTP client, and asks for no {@code proxies}, until an address needs them. */
  Downloader(Supplier<ProxySelector> proxies) {
    this.proxies = proxies;
  }

  /**
   * Fetches what is at an address.
   *
   * @throws UserFacingException saying why not, and naming the address
   */
  Download fetch(URI address, Limits limits, DownloadProgress progress) {
    try {
      Download download =
          CatalogueUris.isFile(address) ? read(address, limits) : get(address, limits, progress);
      progress.advanced(download.content().length, download.content().length);
      return download;
    } catch (CancelledException cancelled) {
      throw cancelled;
    } catch (UserFacingException error) {
      Message reason = TEXTS.message("fetch.failed", CatalogueUris.show(address), error.reason());
      throw error instanceof NotFoundException
          ? new NotFoundException(reason)
          : new UserFacingException(reason);
    }
  }

  /** Unpacks gzip data, within the size limit. */
  static byte[] gunzip(byte[] content, Limits limits) {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
      return readWithin(limits, in);
    } catch (IOException e) {
      throw TEXTS.error("cause.encoding");
    }
  }

  private static Download read(URI address, Limits limits) {
    Path file = Path.of(address);
    try {
      // Opening a pipe or a device could block for ever.
      if (!Files.isRegularFile(file)) {
        throw new NoSuchFileException(file.toString());
      }
      try (InputStream in = Files.newInputStream(file)) {
        return new Download(address, readWithin(limits, in));
      }
    } catch (IOException e) {
      throw new NotFoundException(TEXTS.message("cause.other", SafeFiles.cause(e)));
    }
  }

  /**
   * Redirects are followed here, and not by the client, since each must pass {@link
   * CatalogueUris#follow}.
   */
  private Download get(URI first, Limits limits, DownloadProgress progress) {
    long start = System.nanoTime();
    URI address = first;
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      Body body = new Body(limits);
      HttpResponse<Void> response =
          await(client().sendAsync(request(address), body), body, start, progress);
      int status = response.statusCode();
      Optional<String> location = response.headers().firstValue("Location");
      if (status == 200) {
        boolean isGzip =
            response.headers().firstValue("Content-Encoding").orElse("").matches("(?i)(x-)?gzip");
        return new Download(address, isGzip ? gunzip(body.content(), limits) : body.content());
      } else if (status == 401) {
        throw TEXTS.error("cause.login");
      } else if (location.isEmpty() || !REDIRECTS.contains(status)) {
        throw new NotFoundException(TEXTS.message("cause.status", status));
      }
      address = CatalogueUris.follow(address, location.get());
    }
    throw TEXTS.error("cause.redirects");
  }

  private static HttpRequest request(URI address) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(CatalogueUris.show(address)))
            .header("User-Agent", "Parlour");
    if (address.getUserInfo() != null) {
      request.header(
          "Authorization",
          "Basic " + Base64.getEncoder().encodeToString(address.getUserInfo().getBytes(UTF_8)));
    }
    return request.build();
  }

  private static <T> T await(Future<T> response, Body body, long start, DownloadProgress progress) {
    try {
      while (!progress.isCancelled()) {
        try {
          T result = response.get(100, TimeUnit.MILLISECONDS);
          body.requireWithinSizeLimit();
          return result;
        } catch (TimeoutException stillGoing) {
          body.report(progress, start);
        }
      }
    } catch (ExecutionException e) {
      body.requireWithinSizeLimit();
      throw e.getCause() instanceof ConnectException
          ? TEXTS.error("cause.unreachable")
          : TEXTS.error(e.getCause() instanceof SSLException ? "cause.insecure" : "cause.cut");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      response.cancel(true);
    }
    throw new CancelledException();
  }

  private synchronized HttpClient client() {
    if (client == null) {
      ProxySelector selector = proxies.get();
      client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).proxy(selector).build();
    }
    return client;
  }

  private static byte[] readWithin(Limits limits, InputStream in) throws IOException {
    byte[] content = in.readNBytes(limits.maxBytes());
    if (in.read() >= 0) {
      throw TEXTS.error("cause.large", limits.megabytes());
    }
    return content;
  }

  /**
   * The limits on one download.
   *
   * @param idleTimeout how long a server may send nothing
   */
  record Limits(int megabytes, Duration idleTimeout, Duration totalTimeout) {
    int maxBytes() {
      return megabytes << 20;
    }
  }

  /** What was fetched, and where from after any redirects. */
  record Download(URI from, byte[] content) {}

  /** The server or the disk answered, but has no such file to give. */
  static final class NotFoundException extends UserFacingException {
    private static final long serialVersionUID = 1;

    NotFoundException(Message reason) {
      super(reason);
    }
  }

  /** The player stopped it. */
  static final class CancelledException extends UserFacingException {
    private static final long serialVersionUID = 1;

    CancelledException() {
      super(TEXTS.message("cancelled"));
    }
  }

  /**
   * Collects a response on the client's threads, while the caller's thread holds it to the limits.
   */
  private static final class Body implements HttpResponse.BodyHandler<Void> {
    private final Limits limits;
    private final ByteArrayOutputStream content = new ByteArrayOutputStream();
    private long stated;
    private long lastHeard = System.nanoTime();

    Body(Limits limits) {
      this.limits = limits;
    }

    @Override
    public synchronized HttpResponse.BodySubscriber<Void> apply(
        HttpResponse.ResponseInfo response) {
      stated = response.headers().firstValueAsLong("Content-Length").orElse(0);
      lastHeard = System.nanoTime();
      return HttpResponse.BodySubscribers.ofByteArrayConsumer(chunk -> chunk.ifPresent(this::add));
    }

    synchronized byte[] content() {
      return content.toByteArray();
    }

    synchronized void requireWithinSizeLimit() {
      if (Math.max(stated, content.size()) > limits.maxBytes()) {
        throw TEXTS.error("cause.large", limits.megabytes());
      }
    }

    synchronized void report(DownloadProgress progress, long start) {
      requireWithinSizeLimit();
      progress.advanced(content.size(), stated);
      if (System.nanoTime() - lastHeard > limits.idleTimeout().toNanos()) {
        throw TEXTS.error("cause.silent", limits.idleTimeout().toSeconds());
      } else if (System.nanoTime() - start > limits.totalTimeout().toNanos()) {
        throw TEXTS.error("cause.slow", limits.totalTimeout().toSeconds());
      }
    }

    private synchronized void add(byte[] chunk) {
      lastHeard = System.nanoTime();
      if (content.size() <= limits.maxBytes()) {
        content.writeBytes(chunk);
      }
    }
  }
}
