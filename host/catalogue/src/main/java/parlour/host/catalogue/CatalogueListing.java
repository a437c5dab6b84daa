package parlour.host.catalogue;

import java.util.List;
import parlour.host.base.text.Message;

/**
 * What the catalogues hold.
 *
 * @param offers games, themes, packs and then libraries, each by id
 * @param problems one for each catalogue that could not be read, naming it
 */
public record CatalogueListing(List<CatalogueOffer> offers, List<Message> problems) {
  public CatalogueListing {
    offers = List.copyOf(offers);
    problems = List.copyOf(problems);
  }
}
