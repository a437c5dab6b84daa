package parlour.host.core.catalogue.index;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Version;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.core.catalogue.Catalogues;
import parlour.host.core.catalogue.Delivery;
import parlour.host.core.catalogue.Listing;
import parlour.host.core.catalogue.Offer;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.frame.Bundles;
import parlour.host.core.plugin.frame.Need;
import parlour.host.core.plugin.loader.Names;
import parlour.host.core.profile.Profile;
import parlour.host.core.settings.Setting;
import parlour.host.core.settings.Settings;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/** The shipped catalogue and the player's. Nothing is read until somebody asks. */
@Component
public final class Shop implements Catalogues {
  private static final Phrasebook TEXTS = Phrasebook.beside(Shop.class);
  private static final Setting<List<String>> ADDED = Setting.list("catalogues");
  private static final Duration SILENCE = Duration.ofSeconds(15);
  private static final Courier FOR_INDEXES = new Courier(SILENCE, Duration.ofSeconds(60));
  private static final Courier FOR_JARS = new Courier(SILENCE, Duration.ofMinutes(10));

  private final Profile profile;
  private final Settings settings;
  private final Plugins plugins;
  private final Bundles bundles;
  private volatile List<Resource> lastRead = List.of();

  @Activate
  public Shop(
      @Reference Profile profile,
      @Reference Settings settings,
      @Reference Plugins plugins,
      @Reference Bundles bundles) {
    this.profile = profile;
    this.settings = settings;
    this.plugins = plugins;
    this.bundles = bundles;
  }

  @Override
  public List<String> added() {
    return settings.get(ADDED);
  }

  @Override
  public void add(String typed, Progress progress) {
    URI address = Address.parse(typed);
    Index index = Index.at(address, FOR_INDEXES, progress);
    if (index.resources().isEmpty()) {
      throw new Refusal(
          index.problems().stream()
              .findFirst()
              .orElse(TEXTS.message("index.empty", Address.show(address))));
    }
    synchronized (this) {
      settings.set(
          ADDED,
          Stream.concat(added().stream(), Stream.of(Address.show(address))).distinct().toList());
    }
  }

  @Override
  public synchronized void remove(String typed) {
    String address = added().contains(typed) ? typed : Address.show(Address.parse(typed));
    if (!added().contains(address)) {
      throw TEXTS.refusal("address.not-added", typed);
    }
    settings.set(ADDED, added().stream().filter(each -> !each.equals(address)).toList());
  }

  @Override
  public Listing browse(Progress progress) {
    Path shipped = profile.product().resolve("catalogue");
    List<String> addresses = new ArrayList<>(added());
    if (Files.isDirectory(shipped)) {
      addresses.add(0, shipped.toString());
    }
    List<Resource> resources = new ArrayList<>();
    List<Message> problems = new ArrayList<>();
    for (String address : addresses) {
      try {
        Index index = Index.at(Address.parse(address), FOR_INDEXES, progress);
        resources.addAll(index.resources());
        index.problems().stream().limit(3).forEach(problems::add);
      } catch (Courier.Cancelled cancelled) {
        throw cancelled;
      } catch (Refusal refusal) {
        problems.add(refusal.reason());
      }
    }
    lastRead = List.copyOf(resources);
    return new Listing(new Stock(resources, bundles::meets).offers(plugins.settle()), problems);
  }

  @Override
  public Offer require(String typed, Progress progress) {
    Listing listing = browse(progress);
    List<Offer> meant =
        listing.offers().stream().filter(offer -> Names.means(typed, offer.label())).toList();
    List<String> rivals =
        meant.stream().map(offer -> offer.label().symbolicName()).distinct().toList();
    if (rivals.size() > 1) {
      throw TEXTS.refusal("offer.ambiguous", typed, rivals);
    }
    return meant.stream()
        .max(Comparator.comparing(offer -> Version.parseVersion(offer.label().version())))
        .orElseThrow(() -> unknown(typed, listing));
  }

  @Override
  public Delivery fetch(Offer offer, Progress progress) {
    Stock stock = new Stock(lastRead, bundles::meets);
    Resource wanted =
        stock.resources().stream()
            .filter(
                resource ->
                    resource.label().equals(offer.label())
                        && resource.download().equals(offer.download()))
            .findFirst()
            .orElseThrow(() -> TEXTS.refusal("offer.gone", offer.label().name()));
    Optional<Need> hopeless = stock.beyondHelp(wanted);
    if (hopeless.isPresent()) {
      throw TEXTS.refusal(
          "offer.unfit", offer.label().name(), bundles.host().explain(hopeless.get()));
    }
    return Crate.of(stock.withLibraries(wanted), FOR_JARS, plugins, progress);
  }

  private static Refusal unknown(String typed, Listing listing) {
    List<String> ids =
        listing.offers().stream().map(offer -> offer.label().id()).distinct().toList();
    Message unknown =
        TEXTS.message(
            ids.isEmpty() ? "offer.none" : "offer.unknown",
            typed,
            ids.subList(0, Math.min(ids.size(), 20)));
    for (Message problem : listing.problems()) {
      unknown = TEXTS.message("and", unknown, problem);
    }
    return Names.suggesting(unknown, typed, ids);
  }
}
