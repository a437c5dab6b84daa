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
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.catalogue.DownloadProgress;

class DownloaderTest {
  private static final Duration AGES = Duration.ofMinutes(1);
  private static final Downloader PATIENT = new Downloader(AGES, AGES);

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

    Downloader.Download download = PATIENT.fetch(redirect("/moved", "real"), 1, progress);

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

    assertRefused(new Downloader(Duration.ofMillis(20), AGES), silent, "said nothing");
    assertRefused(new Downloader(AGES, Duration.ZERO), silent, "took longer");
    assertThatThrownBy(() -> PATIENT.fetch(silent, 1, cancelling))
        .isInstanceOf(Downloader.Cancelled.class);
  }

  private static void assertRefused(Downloader downloader, URI address, String cause) {
    assertThatThrownBy(() -> downloader.fetch(address, 1, DownloadProgress.NONE))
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
