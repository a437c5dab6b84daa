package parlour.host.catalogue;

import java.util.List;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;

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
  /** The addresses that the player added. With none, nothing touches the network. */
  List<String> added();

  /** Reads the catalogue at a folder, a file or an {@code https:} address, and remembers it. */
  void add(String address, DownloadProgress progress);

  /** Forgets a catalogue. What was installed from it stays. */
  void remove(String address);

  /** Reads every catalogue afresh. One that fails is a problem in the listing, not a refusal. */
  CatalogueListing browse(DownloadProgress progress);

  /** The offer whose id or symbolic name a person typed. */
  CatalogueOffer require(String typed, DownloadProgress progress);

  /** Downloads an offer and the libraries that it needs, and checks their hashes. */
  DownloadedPlugin fetch(CatalogueOffer offer, DownloadProgress progress);

  /** Finds, downloads and installs, without asking anyone. */
  default Plugin install(String typed, DownloadProgress progress) {
    try (DownloadedPlugin plugin = fetch(require(typed, progress), progress)) {
      return plugin.install();
    }
  }
}
