package parlour.host.catalogue.index;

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
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Setting;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.CatalogueListing;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.catalogue.DownloadedPlugin;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.framework.PluginRequirement;
import parlour.host.plugins.loader.PluginLookup;

/** The shipped catalogue and the player's. Nothing is read until somebody asks. */
@Component
public final class CatalogueService implements Catalogues {
  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueService.class);
  private static final Setting<List<String>> ADDED = Setting.list("catalogues");
  private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(15);
  private static final Downloader FOR_INDEXES =
      new Downloader(IDLE_TIMEOUT, Duration.ofSeconds(60));
  private static final Downloader FOR_JARS = new Downloader(IDLE_TIMEOUT, Duration.ofMinutes(10));

  private final Profile profile;
  private final Settings settings;
  private final Plugins plugins;
  private final BundleInstaller installer;
  private volatile List<IndexEntry> lastRead = List.of();

  @Activate
  public CatalogueService(
      @Reference Profile profile,
      @Reference Settings settings,
      @Reference Plugins plugins,
      @Reference BundleInstaller installer) {
    this.profile = profile;
    this.settings = settings;
    this.plugins = plugins;
    this.installer = installer;
  }

  @Override
  public List<String> added() {
    return settings.get(ADDED);
  }

  @Override
  public void add(String typed, DownloadProgress progress) {
    URI address = CatalogueUris.parse(typed);
    CatalogueIndex index = CatalogueIndex.at(address, FOR_INDEXES, progress);
    if (index.resources().isEmpty()) {
      throw new UserFacingException(
          index.problems().stream()
              .findFirst()
              .orElse(TEXTS.message("index.empty", CatalogueUris.show(address))));
    }
    synchronized (this) {
      settings.set(
          ADDED,
          Stream.concat(added().stream(), Stream.of(CatalogueUris.show(address)))
              .distinct()
              .toList());
    }
  }

  @Override
  public synchronized void remove(String typed) {
    String address =
        added().contains(typed) ? typed : CatalogueUris.show(CatalogueUris.parse(typed));
    if (!added().contains(address)) {
      throw TEXTS.error("address.not-added", typed);
    }
    settings.set(ADDED, added().stream().filter(each -> !each.equals(address)).toList());
  }

  @Override
  public CatalogueListing browse(DownloadProgress progress) {
    Path shipped = profile.product().resolve("catalogue");
    List<String> addresses = new ArrayList<>(added());
    if (Files.isDirectory(shipped)) {
      addresses.add(0, shipped.toString());
    }
    List<IndexEntry> resources = new ArrayList<>();
    List<Message> problems = new ArrayList<>();
    for (String address : addresses) {
      try {
        CatalogueIndex index =
            CatalogueIndex.at(CatalogueUris.parse(address), FOR_INDEXES, progress);
        resources.addAll(index.resources());
        index.problems().stream().limit(3).forEach(problems::add);
      } catch (Downloader.Cancelled cancelled) {
        throw cancelled;
      } catch (UserFacingException error) {
        problems.add(error.reason());
      }
    }
    lastRead = List.copyOf(resources);
    return new CatalogueListing(
        new CatalogueResolver(resources, installer::satisfies).offers(plugins.refresh()), problems);
  }

  @Override
  public CatalogueOffer require(String typed, DownloadProgress progress) {
    CatalogueListing listing = browse(progress);
    List<CatalogueOffer> meant =
        listing.offers().stream()
            .filter(offer -> PluginLookup.matches(typed, offer.info()))
            .toList();
    List<String> rivals =
        meant.stream().map(offer -> offer.info().symbolicName()).distinct().toList();
    if (rivals.size() > 1) {
      throw TEXTS.error("offer.ambiguous", typed, rivals);
    }
    return meant.stream()
        .max(Comparator.comparing(offer -> Version.parseVersion(offer.info().version())))
        .orElseThrow(() -> unknown(typed, listing));
  }

  @Override
  public DownloadedPlugin fetch(CatalogueOffer offer, DownloadProgress progress) {
    CatalogueResolver resolver = new CatalogueResolver(lastRead, installer::satisfies);
    IndexEntry wanted =
        resolver.resources().stream()
            .filter(
                entry ->
                    entry.info().equals(offer.info()) && entry.download().equals(offer.download()))
            .findFirst()
            .orElseThrow(() -> TEXTS.error("offer.gone", offer.info().name()));
    Optional<PluginRequirement> hopeless = resolver.unsatisfiable(wanted);
    if (hopeless.isPresent()) {
      throw TEXTS.error(
          "offer.unfit", offer.info().name(), installer.host().explain(hopeless.get()));
    }
    return VerifiedDownload.of(resolver.withLibraries(wanted), FOR_JARS, plugins, progress);
  }

  private static UserFacingException unknown(String typed, CatalogueListing listing) {
    List<String> ids =
        listing.offers().stream().map(offer -> offer.info().id()).distinct().toList();
    Message unknown =
        TEXTS.message(
            ids.isEmpty() ? "offer.none" : "offer.unknown",
            typed,
            ids.subList(0, Math.min(ids.size(), 20)));
    for (Message problem : listing.problems()) {
      unknown = TEXTS.message("and", unknown, problem);
    }
    return PluginLookup.suggesting(unknown, typed, ids);
  }
}
