package parlour.host.core.catalogue;

import java.util.List;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.text.Refusal;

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
 * <p>Safe for any thread. A method that takes a {@link Progress} blocks, so keep it off the
 * window's thread; it throws a {@link Refusal} when it fails or is cancelled.
 */
public interface Catalogues {
  /** The addresses that the player added. With none, nothing touches the network. */
  List<String> added();

  /** Reads the catalogue at a folder, a file or an {@code https:} address, and remembers it. */
  void add(String address, Progress progress);

  /** Forgets a catalogue. What was installed from it stays. */
  void remove(String address);

  /** Reads every catalogue afresh. One that fails is a problem in the listing, not a refusal. */
  Listing browse(Progress progress);

  /** The offer whose id or symbolic name a person typed. */
  Offer require(String typed, Progress progress);

  /** Downloads an offer and the libraries that it needs, and checks their hashes. */
  Delivery fetch(Offer offer, Progress progress);

  /** Finds, downloads and installs, without asking anyone. */
  default Plugin install(String typed, Progress progress) {
    try (Delivery delivery = fetch(require(typed, progress), progress)) {
      return delivery.install();
    }
  }
}
