package parlour.host.core.catalogue;

import java.util.List;
import parlour.host.core.text.Message;

/**
 * What the catalogues hold.
 *
 * @param offers games, then themes, then libraries, each by id
 * @param problems one for each catalogue that could not be read, naming it
 */
public record Listing(List<Offer> offers, List<Message> problems) {
  public Listing {
    offers = List.copyOf(offers);
    problems = List.copyOf(problems);
  }
}
