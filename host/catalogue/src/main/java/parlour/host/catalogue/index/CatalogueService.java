package parlour.host.catalogue.index;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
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
import parlour.host.plugins.PluginLookup;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.jar.ManifestHeaders;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.LibraryResolver;
import parlour.host.plugins.resolve.Resolvable;
import parlour.host.runtime.Game;

/** The shipped catalogue and the player's. Nothing is read until somebody asks. */
@Component
public final class CatalogueService implements Catalogues {
  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueService.class);
  private static final Setting<List<String>> ADDED = Setting.list("catalogues");
  private static final int MAX_PROBLEMS_SHOWN = 3;
  private static final int MAX_IDS_SHOWN = 20;

  private final Path shippedFolder;
  private final Settings settings;
  private final Plugins plugins;
  private final Downloader downloader = new Downloader(EnvironmentProxySelector::ofThisProcess);

  /** What each catalogue held when it was last read, by its stored address. */
  private final Map<String, List<IndexEntry>> lastRead = new ConcurrentHashMap<>();

  @Activate
  public CatalogueService(
      @Reference Profile profile, @Reference Settings settings, @Reference Plugins plugins) {
    this.shippedFolder = profile.product().resolve("catalogue");
    this.settings = settings;
    this.plugins = plugins;
  }

  @Override
  public List<String> added() {
    return settings.get(ADDED).stream().map(CatalogueUris::show).toList();
  }

  @Override
  public String add(String typed, DownloadProgress progress) {
    URI address = CatalogueUris.parse(typed);
    String shown = CatalogueUris.show(address);
    CatalogueIndex index = CatalogueIndex.fetch(address, downloader, progress);
    if (index.entries().isEmpty()) {
      throw new UserFacingException(
          index.problems().stream().findFirst().orElse(TEXTS.message("index.empty", shown)));
    }
    synchronized (this) {
      settings.set(
          ADDED,
          Stream.concat(addedExcept(shown).stream(), Stream.of(CatalogueUris.write(address)))
              .toList());
    }
    return shown;
  }

  @Override
  public synchronized String remove(String typed) {
    String shown = CatalogueUris.show(typed);
    List<String> rest = addedExcept(shown);
    if (rest.size() == settings.get(ADDED).size()) {
      throw TEXTS.error("address.not-added", shown);
    }
    settings.set(ADDED, rest);
    return shown;
  }

  @Override
  public CatalogueListing browse(DownloadProgress progress) {
    return read(allAddresses(), progress);
  }

  @Override
  public List<CatalogueOffer> shipped() {
    return read(shippedAddress(), DownloadProgress.NONE).offers();
  }

  @Override
  public Optional<Game> preview(CatalogueOffer offer) {
    return offer.catalogue().equals(CatalogueUris.show(shippedFolder.toString()))
        ? plugins.preview(offer.info())
        : Optional.empty();
  }

  @Override
  public CatalogueOffer require(String typed, DownloadProgress progress) {
    CatalogueListing listing = browse(progress);
    List<CatalogueOffer> meant =
        listing.offers().stream()
            .filter(offer -> PluginLookup.matches(typed, offer.info()))
            .toList();
    List<String> names =
        meant.stream().map(offer -> offer.info().symbolicName()).distinct().toList();
    if (names.size() > 1) {
      throw TEXTS.error("offer.ambiguous", typed, names);
    }
    return meant.stream()
        .max(Comparator.comparing(offer -> Version.parseVersion(offer.info().version())))
        .orElseThrow(() -> unknown(typed, listing));
  }

  @Override
  public DownloadedPlugin fetch(CatalogueOffer offer, DownloadProgress progress) {
    List<IndexEntry> entries = entriesOf(allAddresses());
    IndexEntry wanted =
        entries.stream()
            .filter(
                entry ->
                    entry.info().equals(offer.info())
                        && entry.catalogue().equals(offer.catalogue()))
            .findFirst()
            .orElseThrow(() -> TEXTS.error("offer.gone", offer.info().name()));
    CatalogueResolver resolver = resolver(entries);
    resolver
        .unsatisfiable(wanted)
        .ifPresent(
            requirement -> {
              throw TEXTS.error(
                  "offer.unfit", offer.info().name(), plugins.host().explain(requirement));
            });
    return VerifiedDownload.of(resolver.withLibraries(wanted), downloader, plugins, progress);
  }

  @Override
  public Path writeIndex(Path folder, Consumer<Message> leftOut) {
    return IndexWriter.write(folder, leftOut);
  }

  private CatalogueListing read(List<String> addresses, DownloadProgress progress) {
    List<Message> problems = new ArrayList<>();
    for (String address : addresses) {
      try {
        CatalogueIndex index =
            CatalogueIndex.fetch(CatalogueUris.parse(address), downloader, progress);
        lastRead.put(address, index.entries());
        index.problems().stream().limit(MAX_PROBLEMS_SHOWN).forEach(problems::add);
      } catch (Downloader.CancelledException cancelled) {
        throw cancelled;
      } catch (UserFacingException error) {
        lastRead.remove(address);
        problems.add(error.reason());
      }
    }
    return new CatalogueListing(resolver(entriesOf(addresses)).offers(plugins.scan()), problems);
  }

  private CatalogueResolver resolver(List<IndexEntry> entries) {
    HostCapabilities host = plugins.host();
    LibraryResolver<Resolvable> installed =
        new LibraryResolver<>(plugins.libraries(), host::satisfies);
    return new CatalogueResolver(entries, installed::canSatisfy);
  }

  private List<IndexEntry> entriesOf(List<String> addresses) {
    return addresses.stream()
        .flatMap(address -> lastRead.getOrDefault(address, List.of()).stream())
        .toList();
  }

  private List<String> shippedAddress() {
    return Files.isDirectory(shippedFolder) ? List.of(shippedFolder.toString()) : List.of();
  }

  private List<String> allAddresses() {
    return Stream.concat(shippedAddress().stream(), settings.reload(ADDED).stream()).toList();
  }

  private List<String> addedExcept(String shown) {
    return settings.reload(ADDED).stream()
        .filter(
            each -> !withoutFinalSlash(CatalogueUris.show(each)).equals(withoutFinalSlash(shown)))
        .toList();
  }

  private static String withoutFinalSlash(String address) {
    return address.endsWith("/") ? address.substring(0, address.length() - 1) : address;
  }

  private static UserFacingException unknown(String typed, CatalogueListing listing) {
    List<String> ids =
        listing.offers().stream().map(offer -> offer.info().id()).distinct().toList();
    Message unknown =
        TEXTS.message(
            ids.isEmpty() ? "offer.none" : "offer.unknown",
            ManifestHeaders.oneLine(typed),
            ids.subList(0, Math.min(ids.size(), MAX_IDS_SHOWN)));
    for (Message problem : listing.problems()) {
      unknown = TEXTS.message("and", unknown, problem);
    }
    return PluginLookup.suggesting(unknown, typed, ids);
  }
}
