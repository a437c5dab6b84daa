package parlour.host.catalogue.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.catalogue.DownloadProgress;

class DownloaderTest {
  private static final Duration AGES = Duration.ofMinutes(1);
  private static final Downloader.Limits PATIENT = new Downloader.Limits(1, AGES, AGES);
  private static final Downloader DOWNLOADER = new Downloader(() -> HttpClient.Builder.NO_PROXY);

  private HttpServer server;

  @BeforeEach
  void startServer() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.start();
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  @Test
  void aDownloadFollowsRedirectsAndReportsItsProgress() {
    URI real = serve("/real", exchange -> send(exchange, 5, 5));
    List<Long> seen = new ArrayList<>();
    DownloadProgress progress =
        new DownloadProgress() {
          @Override
          public void advanced(long done, long total) {
            seen.addAll(List.of(done, total));
          }
        };

    Downloader.Download download = DOWNLOADER.fetch(redirect("/moved", "real"), PATIENT, progress);

    assertThat(download.from()).isEqualTo(real);
    assertThat(download.content()).hasSize(5);
    assertThat(seen).endsWith(5L, 5L);
  }

  @Test
  void aRedirectToAFileOrInACircleIsRefused(@TempDir Path folder) throws IOException {
    URI file = Files.writeString(folder.resolve("mine"), "private").toUri();

    assertRefused(PATIENT, redirect("/inward", file.toString()), "on this computer");
    assertRefused(PATIENT, redirect("/circle", "/circle"), "too many times");
  }

  @Test
  void aBadAnswerIsRefusedWithItsCause() {
    assertRefused(
        PATIENT, serve("/gone", exchange -> exchange.sendResponseHeaders(404, -1)), "status 404");
    HttpHandler terabyte =
        exchange -> {
          exchange.sendResponseHeaders(200, 1L << 40);
          exchange.getResponseBody().flush();
        };
    assertRefused(PATIENT, serve("/stated", terabyte), "limit of 1 MB");
    assertRefused(
        PATIENT, serve("/unstated", exchange -> send(exchange, 0, 2 << 20)), "limit of 1 MB");
    assertRefused(PATIENT, serve("/cut", exchange -> send(exchange, 10, 5)), "broke off");
  }

  @Test
  void aSilentServerMeetsBothTimeLimitsAndCanBeCancelled() {
    URI silent = serve("/silent", exchange -> {});
    DownloadProgress cancelling =
        new DownloadProgress() {
          private boolean waited;

          @Override
          public void advanced(long done, long total) {
            waited = true;
          }

          @Override
          public boolean isCancelled() {
            return waited;
          }
        };

    assertRefused(new Downloader.Limits(1, Duration.ofMillis(20), AGES), silent, "said nothing");
    assertRefused(new Downloader.Limits(1, AGES, Duration.ZERO), silent, "took longer");
    assertThatThrownBy(() -> DOWNLOADER.fetch(silent, PATIENT, cancelling))
        .isInstanceOf(Downloader.CancelledException.class);
  }

  @Test
  void aRequestGoesThroughTheChosenProxy() {
    List<URI> asked = new CopyOnWriteArrayList<>();
    URI address =
        serve(
            "/far",
            exchange -> {
              asked.add(exchange.getRequestURI());
              send(exchange, 5, 5);
            });

    new Downloader(() -> ProxySelector.of(server.getAddress()))
        .fetch(address, PATIENT, DownloadProgress.NONE);

    // Only a proxy is sent the whole address.
    assertThat(asked).containsExactly(address);
  }

  @Test
  void gzipIsUnpackedWithinTheLimit() {
    URI address =
        serve(
            "/packed",
            exchange -> {
              exchange.getResponseHeaders().add("Content-Encoding", "gzip");
              exchange.sendResponseHeaders(200, 0);
              try (OutputStream body = new GZIPOutputStream(exchange.getResponseBody())) {
                body.write(new byte[2 << 20]);
              }
            });

    assertRefused(PATIENT, address, "limit of 1 MB");
  }

  private static void assertRefused(Downloader.Limits limits, URI address, String cause) {
    assertThatThrownBy(() -> DOWNLOADER.fetch(address, limits, DownloadProgress.NONE))
        .hasMessageContainingAll(address.toString(), cause);
  }

  private URI serve(String path, HttpHandler handler) {
    server.createContext(path, handler);
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
  }

  private URI redirect(String path, String location) {
    return serve(
        path,
        exchange -> {
          exchange.getResponseHeaders().add("Location", location);
          exchange.sendResponseHeaders(302, -1);
          exchange.close();
        });
  }

  private static void send(HttpExchange exchange, int stated, int real) throws IOException {
    exchange.sendResponseHeaders(200, stated);
    try (OutputStream body = exchange.getResponseBody()) {
      body.write(new byte[real]);
      body.flush();
    }
  }
}
