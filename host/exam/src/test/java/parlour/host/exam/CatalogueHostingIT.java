package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aQute.bnd.osgi.repository.SimpleIndexer;
import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginState;

/** Catalogues as people host them, on a loopback server. */
class CatalogueHostingIT extends FelixTestBase {
  private HttpServer server;
  private HostSession host;
  private Catalogues catalogues;

  @BeforeEach
  void startServer() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.start();
    host = start();
    catalogues = host.service(Catalogues.class);
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  @Test
  void anIndexMadeByBndInstallsAMultiReleaseGameAndItsLibrary() throws Exception {
    Path game =
        download(
            "tally.jar",
            BundleFixture.tally("1.0.0")
                .imports("acme.dice")
                .header("Multi-Release", "true")
                .header("Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=17))\"")
                .file("META-INF/versions/21/notes.txt", "newer"));
    Path library = download("dice.jar", BundleFixture.library("acme.dice", "1.0.0"));
    new SimpleIndexer()
        .files(List.of(game.toFile(), library.toFile()))
        .base(game.getParent().toUri())
        .compress(true)
        .index(game.resolveSibling("index.xml.gz").toFile());
    server.createContext("/", exchange -> sendFile(exchange, nameIn(exchange)));

    catalogues.add(address("/"), DownloadProgress.NONE);
    catalogues.install("tally", DownloadProgress.NONE);

    assertThat(host.list()).containsExactly("tally 1.0.0 active", "acme.dice 1.0.0 active");
    assertThat(catalogues.browse(DownloadProgress.NONE).problems()).isEmpty();
  }

  @Test
  void aVersionForANewerJavaDoesNotHideOneThatRuns() {
    download("go-1.0.jar", BundleFixture.game("go", "1.0.0"));
    download(
        "go-1.1.jar",
        BundleFixture.game("go", "1.1.0")
            .header("Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\""));
    Path jar =
        download(
            "go-1.2.jar",
            BundleFixture.game("go", "1.2.0")
                .file(
                    "New.class",
                    ByteBuffer.allocate(8).putInt(0xCAFEBABE).putInt(44 + 99).array()));

    catalogues.add(
        catalogues.writeIndex(jar.getParent(), leftOut -> {}).toString(), DownloadProgress.NONE);

    assertThat(catalogues.require("go", DownloadProgress.NONE).info().version()).isEqualTo("1.0.0");
  }

  @Test
  void linksAreFollowedWhereverTheHostSendsTheIndex() throws IOException {
    publishTheme();
    server.createContext(
        "/release/", exchange -> redirect(exchange, "/signed/blob?name=" + nameIn(exchange)));
    server.createContext(
        "/signed/blob",
        exchange ->
            sendFile(exchange, exchange.getRequestURI().getQuery().substring("name=".length())));
    server.createContext("/short.xml", exchange -> redirect(exchange, "/games/index.xml"));
    server.createContext(
        "/games",
        exchange -> {
          if (nameIn(exchange).equals("games")) {
            send(exchange, "<!DOCTYPE html><title>Index of /games</title>".getBytes(UTF_8));
          } else {
            sendFile(exchange, nameIn(exchange));
          }
        });

    List.of("/release/index.xml", "/release", "/short.xml", "/games")
        .forEach(path -> assertInstallsFrom(address(path)));
  }

  @Test
  void aMirrorServesWhatTheFirstAddressLacksAndMayCompressIt() throws IOException {
    Path index = publishTheme();
    Files.writeString(
        index,
        Files.readString(index)
            .replaceFirst(
                "(?s)(<capability namespace=\"osgi.content\">.*?)sea.jar(.*?</capability>)",
                "$1gone.jar$2$0"));
    server.createContext("/", exchange -> sendFile(exchange, nameIn(exchange)));
    server.createContext(
        "/sea.jar",
        exchange -> {
          exchange.getResponseHeaders().add("Content-Encoding", "gzip");
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream body = new GZIPOutputStream(exchange.getResponseBody())) {
            Files.copy(index.resolveSibling("sea.jar"), body);
          }
        });

    assertThat(index).content(UTF_8).contains("gone.jar");
    assertInstallsFrom(address("/"));
  }

  @Test
  void aPasswordIsSentAndNeverShown() {
    publishTheme();
    server
        .createContext("/", exchange -> sendFile(exchange, nameIn(exchange)))
        .setAuthenticator(
            new BasicAuthenticator("games") {
              @Override
              public boolean checkCredentials(String user, String password) {
                return password.equals("s3cret");
              }
            });

    assertThatThrownBy(
            () -> catalogues.add(address("/").replace("//", "//me:wr0ng@"), DownloadProgress.NONE))
        .hasMessageContaining("password")
        .hasMessageNotContaining("wr0ng");
    assertInstallsFrom(address("/").replace("//", "//me:s3cret@"));
  }

  private void assertInstallsFrom(String address) {
    String shown = catalogues.add(address, DownloadProgress.NONE);
    assertThat(catalogues.added() + " " + catalogues.browse(DownloadProgress.NONE))
        .contains(shown)
        .doesNotContain("s3cret");

    Plugin theme = catalogues.install("sea", DownloadProgress.NONE);

    assertThat(theme.state()).as(address).isEqualTo(PluginState.ACTIVE);
    host.plugins.uninstall(theme);
    catalogues.remove(shown);
  }

  private Path publishTheme() {
    return catalogues.writeIndex(
        download("sea.jar", BundleFixture.theme("sea", "1.0.0")).getParent(), leftOut -> {});
  }

  private String address(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  private void sendFile(HttpExchange exchange, String name) throws IOException {
    Path file = root.resolve("downloads").resolve(name);
    if (Files.isRegularFile(file)) {
      send(exchange, Files.readAllBytes(file));
    } else {
      exchange.sendResponseHeaders(404, -1);
      exchange.close();
    }
  }

  private static String nameIn(HttpExchange exchange) {
    return exchange.getRequestURI().getPath().replaceAll(".*/", "");
  }

  private static void send(HttpExchange exchange, byte[] body) throws IOException {
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  private static void redirect(HttpExchange exchange, String location) throws IOException {
    exchange.getResponseHeaders().add("Location", location);
    exchange.sendResponseHeaders(302, -1);
    exchange.close();
  }
}
