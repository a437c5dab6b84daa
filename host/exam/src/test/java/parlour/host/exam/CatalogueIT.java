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
import parlour.host.core.catalogue.Catalogues;
import parlour.host.core.catalogue.Delivery;
import parlour.host.core.catalogue.Listing;
import parlour.host.core.catalogue.Offer;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.catalogue.index.Indexer;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.State;
import parlour.host.core.text.Language;

class CatalogueIT extends OnFelix {
  @Test
  void theShippedExamplesInstallOffline() {
    try (Session host = new Session(profile(), Session.PRODUCT, Map.of())) {
      Catalogues catalogues = host.service(Catalogues.class);
      Listing listing = catalogues.browse(Progress.NONE);

      assertThat(Session.PRODUCT.resolve("catalogue/index.xml")).exists();
      assertThat(listing.problems()).isEmpty();
      assertThat(listing.offers()).isNotEmpty();
      for (Offer offer : listing.offers()) {
        Plugin installed = catalogues.install(offer.label().id(), Progress.NONE);
        assertThat(installed.id()).isEqualTo(offer.label().id());
        assertThat(installed.name().in(Language.CHINESE))
            .isEqualTo(offer.label().name().in(Language.CHINESE));
      }
      assertThat(host.plugins.settle()).allMatch(plugin -> plugin.state() == State.ACTIVE);
    }
  }

  @Test
  void aServersCatalogueBringsAGameWithItsLibrariesAndOffersItsUpdate() throws IOException {
    download("tally-1.0.jar", Fixture.tally("1.0.0").imports("acme.dice;version=\"[1,2)\""));
    download(
        "dice 1.jar", Fixture.library("acme.dice", "1.5.0").header("Import-Package", "acme.wood"));
    download("dice 2.jar", Fixture.library("acme.dice", "2.0.0"));
    download("wood.jar", Fixture.library("acme.wood", "1.0.0"));
    HttpServer server = serve(root.resolve("downloads"));
    try {
      Session host = start();
      Catalogues catalogues = host.service(Catalogues.class);
      catalogues.add("http://127.0.0.1:" + server.getAddress().getPort(), Progress.NONE);

      catalogues.install("tally", Progress.NONE);
      assertThat(host.list())
          .containsExactly(
              "tally 1.0.0 active", "acme.dice 1.5.0 active", "acme.wood 1.0.0 active");
      assertThat(catalogues.require("tally", Progress.NONE).isUpdate()).isFalse();

      download("tally-1.1.jar", Fixture.tally("1.1.0").imports("acme.dice;version=\"[1,2)\""));
      download(
          "tally-3.0.jar",
          Fixture.tally("3.0.0").header("Import-Package", "parlour.api;version=\"[2,3)\""));
      Offer update = catalogues.require("tally", Progress.NONE);
      assertThat(update.isUpdate()).isTrue();
      try (Delivery delivery = catalogues.fetch(update, Progress.NONE)) {
        assertThat(delivery.contents())
            .singleElement()
            .matches(each -> each.replaces().isPresent());
        assertThat(delivery.install().version()).isEqualTo("1.1.0");
      }

      server.stop(0);
      assertThat(catalogues.browse(Progress.NONE).problems())
          .singleElement()
          .asString()
          .contains("cannot be reached");
      catalogues.remove(catalogues.added().get(0));
      assertThat(catalogues.browse(Progress.NONE).problems()).isEmpty();
    } finally {
      server.stop(0);
    }
  }

  @Test
  void whatCannotBeTrustedOrCannotRunInstallsNothing() throws IOException {
    download("swapped.jar", Fixture.game("swapped", "1.0.0"));
    download(
        "future.jar",
        Fixture.game("future", "1.0.0").header("Import-Package", "parlour.api;version=\"[2,3)\""));
    download(
        "broken.jar",
        Fixture.game("broken", "1.0.0").imports("acme.dice").plan("activation", "throw"));
    Path folder = download("dice.jar", Fixture.library("acme.dice", "1.0.0")).getParent();
    Files.write(folder.resolve("index.xml"), Indexer.indexOf(folder));
    download("swapped.jar", Fixture.game("swapped", "1.0.0").plan("play", "exit"));
    Session host = start();
    Catalogues catalogues = host.service(Catalogues.class);
    catalogues.add(folder.toString(), Progress.NONE);

    assertThatThrownBy(() -> catalogues.install("swapped", Progress.NONE))
        .hasMessageContaining("SHA-256");
    assertThatThrownBy(() -> catalogues.install("future", Progress.NONE))
        .hasMessageContaining("Needs Parlour API 2.x");
    assertThatThrownBy(() -> catalogues.install("broken", Progress.NONE))
        .hasMessageContaining("butterfingers");
    assertThatThrownBy(() -> catalogues.install("borken", Progress.NONE))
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
                  ? Indexer.indexOf(folder)
                  : Files.readAllBytes(folder.resolve(name));
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    return server;
  }
}
