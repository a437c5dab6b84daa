package parlour.host.catalogue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;
import parlour.host.runtime.Game;

/**
 * The catalogue that ships with Parlour, and those that the player added.
 *
 * <pre>{@code
 * Offer snake = catalogues.require("snake", progress);
 * try (Delivery delivery = catalogues.fetch(snake, progress)) {
 *   if (playerAgreesTo(delivery.contents())) {
 *     delivery.install();
 *   }
 * }
 * }</pre>
 *
 * <p>Safe for any thread. A method that takes a {@link DownloadProgress} blocks, so keep it off the
 * window's thread; it throws a {@link UserFacingException} when it fails or is cancelled.
 */
public interface Catalogues {
  /**
   * The addresses that the player added, without any password. With none, nothing touches the
   * network.
   */
  List<String> added();

  /**
   * Reads the catalogue at a folder, a file or an {@code https:} address, remembers it, and gives
   * its address to show.
   */
  String add(String address, DownloadProgress progress);

  /** Forgets a catalogue, and gives its address to show. What was installed from it stays. */
  String remove(String address);

  /** Reads every catalogue afresh. One that fails is a problem in the listing, not an exception. */
  CatalogueListing browse(DownloadProgress progress);

  /** What the shipped catalogue offers. It reads the disk, and never the network. */
  List<CatalogueOffer> shipped();

  /**
   * A game of the shipped catalogue, only for drawing its card from its description, texts, art and
   * {@code runtime().sample()}. None of those runs any code. Empty for any other offer.
   */
  Optional<Game> preview(CatalogueOffer offer);

  /** The offer whose id or symbolic name a person typed. */
  CatalogueOffer require(String typed, DownloadProgress progress);

  /** Downloads an offer and the libraries that it needs, and checks their hashes. */
  DownloadedPlugin fetch(CatalogueOffer offer, DownloadProgress progress);

  /**
   * Writes the index of a folder of plug-ins into it, and gives that file.
   *
   * @param leftOut is told of each file that cannot be offered
   */
  Path writeIndex(Path folder, Consumer<Message> leftOut);

  /** Finds, downloads and installs, without asking anyone. */
  default Plugin install(String typed, DownloadProgress progress) {
    try (DownloadedPlugin plugin = fetch(require(typed, progress), progress)) {
      return plugin.install();
    }
  }
}
