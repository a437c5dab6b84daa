package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.host.base.text.Language;
import parlour.host.catalogue.CatalogueListing;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.catalogue.DownloadedPlugin;
import parlour.host.catalogue.index.IndexWriter;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.runtime.Isolation;

class CatalogueIT extends FelixTestBase {
  @Test
  void theShippedExamplesInstallOffline() {
    try (HostSession host = new HostSession(profile(), HostSession.PRODUCT, Map.of())) {
      Catalogues catalogues = host.service(Catalogues.class);
      CatalogueListing listing = catalogues.browse(DownloadProgress.NONE);

      assertThat(HostSession.PRODUCT.resolve("catalogue/index.xml")).exists();
      assertThat(listing.problems()).isEmpty();
      assertThat(listing.offers()).isNotEmpty();
      for (CatalogueOffer offer : listing.offers()) {
        if (offer.info().kind() == PluginKind.GAME) {
          assertThat(catalogues.preview(offer).orElseThrow().runtime().sample().sprites())
              .isNotEmpty();
        }
        Plugin installed = catalogues.install(offer.info().id(), DownloadProgress.NONE);
        installed
            .rights()
            .ifPresent(rights -> assertThat(rights.isolation()).isEqualTo(Isolation.HOST));
        assertThat(installed.id()).isEqualTo(offer.info().id());
        assertThat(installed.name().in(Language.CHINESE))
            .isEqualTo(offer.info().name().in(Language.CHINESE));
      }
      assertThat(host.plugins.refresh()).allMatch(plugin -> plugin.state() == PluginState.ACTIVE);
    }
  }

  @Test
  void aServersCatalogueBringsAGameWithItsLibrariesAndOffersItsUpdate() throws IOException {
    download("tally-1.0.jar", BundleFixture.tally("1.0.0").imports("acme.dice;version=\"[1,2)\""));
    download(
        "dice 1.jar",
        BundleFixture.library("acme.dice", "1.5.0").header("Import-Package", "acme.wood"));
    download("dice 2.jar", BundleFixture.library("acme.dice", "2.0.0"));
    download("wood.jar", BundleFixture.library("acme.wood", "1.0.0"));
    HttpServer server = serve(root.resolve("downloads"));
    try {
      HostSession host = start();
      Catalogues catalogues = host.service(Catalogues.class);
      catalogues.add("http://127.0.0.1:" + server.getAddress().getPort(), DownloadProgress.NONE);

      catalogues.install("tally", DownloadProgress.NONE);
      assertThat(host.list())
          .containsExactly(
              "tally 1.0.0 active", "acme.dice 1.5.0 active", "acme.wood 1.0.0 active");
      assertThat(catalogues.require("tally", DownloadProgress.NONE).isUpdate()).isFalse();

      download(
          "tally-1.1.jar", BundleFixture.tally("1.1.0").imports("acme.dice;version=\"[1,2)\""));
      download(
          "tally-3.0.jar",
          BundleFixture.tally("3.0.0").header("Import-Package", "parlour.api;version=\"[2,3)\""));
      CatalogueOffer update = catalogues.require("tally", DownloadProgress.NONE);
      assertThat(update.isUpdate()).isTrue();
      try (DownloadedPlugin downloadedPlugin = catalogues.fetch(update, DownloadProgress.NONE)) {
        assertThat(downloadedPlugin.contents())
            .singleElement()
            .matches(each -> each.replaces().isPresent());
        assertThat(downloadedPlugin.install().version()).isEqualTo("1.1.0");
      }

      server.stop(0);
      assertThat(catalogues.browse(DownloadProgress.NONE).problems())
          .singleElement()
          .asString()
          .contains("cannot be reached");
      catalogues.remove(catalogues.added().get(0));
      assertThat(catalogues.browse(DownloadProgress.NONE).problems()).isEmpty();
    } finally {
      server.stop(0);
    }
  }

  @Test
  void whatCannotBeTrustedOrCannotRunInstallsNothing() throws IOException {
    download("swapped.jar", BundleFixture.game("swapped", "1.0.0"));
    download(
        "future.jar",
        BundleFixture.game("future", "1.0.0")
            .header("Import-Package", "parlour.api;version=\"[2,3)\""));
    download(
        "broken.jar",
        BundleFixture.game("broken", "1.0.0").imports("acme.dice").plan("activation", "throw"));
    Path folder = download("dice.jar", BundleFixture.library("acme.dice", "1.0.0")).getParent();
    IndexWriter.write(folder, leftOut -> {});
    download("swapped.jar", BundleFixture.game("swapped", "1.0.0").plan("play", "exit"));
    HostSession host = start();
    Catalogues catalogues = host.service(Catalogues.class);
    catalogues.add(folder.toString(), DownloadProgress.NONE);

    assertThatThrownBy(() -> catalogues.install("swapped", DownloadProgress.NONE))
        .hasMessageContaining("SHA-256");
    assertThatThrownBy(() -> catalogues.install("future", DownloadProgress.NONE))
        .hasMessageContaining("Needs Parlour API 2.x");
    assertThatThrownBy(() -> catalogues.install("broken", DownloadProgress.NONE))
        .hasMessageContaining("butterfingers");
    assertThatThrownBy(() -> catalogues.install("borken", DownloadProgress.NONE))
        .hasMessageEndingWith("Did you mean broken?");
    assertThat(host.list()).isEmpty();
  }

  private static HttpServer serve(Path folder) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String name = exchange.getRequestURI().getPath().substring(1);
          byte[] body =
              name.equals("index.xml")
                  ? Files.readAllBytes(IndexWriter.write(folder, leftOut -> {}))
                  : Files.readAllBytes(folder.resolve(name));
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    return server;
  }
}
