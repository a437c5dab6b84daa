package parlour.host.art.wardrobe;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.art.read.ThemeReader;
import parlour.host.core.event.Notices;
import parlour.host.core.event.Subscription;
import parlour.host.core.event.Watchers;
import parlour.host.core.plugin.ThemeBundle;
import parlour.host.core.plugin.ThemeBundles;
import parlour.host.core.settings.Setting;
import parlour.host.core.settings.Settings;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.Spelling;
import parlour.host.core.text.TypedText;

/** The themes. Each revision is read when it is first asked for, and forgotten when it goes. */
@Component(service = Themes.class)
public final class Wardrobe implements Themes {
  private static final Phrasebook TEXTS = Phrasebook.beside(Wardrobe.class);
  private static final Setting<String> CHOSEN = Setting.text("theme", DEFAULT);
  private static final Setting<Map<String, String>> BY_GAME = Setting.map("gameThemes");

  private final ThemeBundles bundles;
  private final Settings settings;
  private final Notices notices;
  private final Subscription following;
  private final Watchers watchers = new Watchers();
  private final Map<ThemeBundle, Optional<Theme>> byRevision = new ConcurrentHashMap<>();
  private final Set<String> missed = ConcurrentHashMap.newKeySet();
  private volatile Optional<String> worn = Optional.empty();

  @Activate
  public Wardrobe(
      @Reference ThemeBundles bundles, @Reference Settings settings, @Reference Notices notices) {
    this(bundles, settings, notices, Wardrobe::aside);
  }

  /** Tells of changed bundles through {@code messenger}. */
  Wardrobe(ThemeBundles bundles, Settings settings, Notices notices, Executor messenger) {
    this.bundles = bundles;
    this.settings = settings;
    this.notices = notices;
    this.following = bundles.watch(() -> messenger.execute(this::bundlesChanged));
  }

  @Deactivate
  void close() {
    following.close();
  }

  @Override
  public List<Theme> all() {
    return bundles.all().stream()
        .flatMap(bundle -> read(bundle).stream())
        .sorted(Comparator.comparing(theme -> theme.id().equals(DEFAULT) ? "" : theme.id()))
        .toList();
  }

  @Override
  public Optional<Theme> find(String id) {
    return among(bundles.all(), id).flatMap(this::read);
  }

  @Override
  public Theme require(String typed) {
    String id = tidy(typed);
    List<ThemeBundle> loaded = bundles.await();
    Optional<ThemeBundle> bundle = among(loaded, id);
    if (bundle.isPresent()) {
      return parse(bundle.get());
    }
    List<String> ids = loaded.stream().map(ThemeBundle::id).toList();
    return all().stream()
        .filter(theme -> tidy(theme.name().in(settings.language())).equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                Spelling.nearest(id, ids)
                    .map(meant -> TEXTS.refusal("theme.misspelt", typed, meant, ids))
                    .orElseGet(
                        () ->
                            TEXTS.refusal(
                                ids.isEmpty() ? "theme.none" : "theme.unknown", typed, ids)));
  }

  @Override
  public Theme current() {
    return available(worn.orElseGet(() -> tidy(settings.get(CHOSEN))))
        .or(() -> available(DEFAULT))
        .orElse(Theme.plain());
  }

  @Override
  public Theme current(String game) {
    return chosenFor(game)
        .filter(id -> worn.isEmpty())
        .flatMap(this::available)
        .orElseGet(this::current);
  }

  @Override
  public Optional<String> chosenFor(String game) {
    return Optional.ofNullable(settings.get(BY_GAME).get(game)).map(Wardrobe::tidy);
  }

  @Override
  public void choose(Theme theme) {
    settings.set(CHOSEN, theme.id());
    chosen(Map.of());
  }

  @Override
  public void chooseFor(String game, Theme theme) {
    Map<String, String> byGame = new HashMap<>(settings.get(BY_GAME));
    byGame.put(game, theme.id());
    chosen(byGame);
  }

  @Override
  public void forgetFor(String game) {
    Map<String, String> byGame = new HashMap<>(settings.get(BY_GAME));
    byGame.remove(game);
    chosen(byGame);
  }

  @Override
  public void wear(Theme theme) {
    worn = Optional.of(theme.id());
    watchers.tell();
  }

  @Override
  public Subscription watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  private void chosen(Map<String, String> byGame) {
    worn = Optional.empty();
    settings.set(BY_GAME, byGame);
    watchers.tell();
  }

  /** A theme that is wanted. Its absence is told once, and only when loading is over. */
  private Optional<Theme> available(String id) {
    Optional<ThemeBundle> bundle = among(bundles.all(), id).or(() -> among(bundles.await(), id));
    if (bundle.isPresent()) {
      missed.remove(id);
    } else if (!id.equals(Theme.plain().id()) && missed.add(id)) {
      notices.post(TEXTS.message("theme.gone", id));
    }
    return bundle.flatMap(this::read);
  }

  private Optional<Theme> read(ThemeBundle bundle) {
    return byRevision.computeIfAbsent(
        bundle,
        unread -> {
          try {
            return Optional.of(parse(bundle));
          } catch (Refusal broken) {
            notices.post(broken.reason());
            return Optional.empty();
          }
        });
  }

  private void bundlesChanged() {
    byRevision.keySet().retainAll(bundles.all());
    watchers.tell();
  }

  private static Theme parse(ThemeBundle bundle) {
    try {
      return ThemeReader.read(bundle.id(), bundle.fingerprint(), bundle.entries(), bundle::read)
          .theme();
    } catch (Refusal broken) {
      throw TEXTS.refusal("theme.broken", bundle.id(), broken.reason());
    }
  }

  private static Optional<ThemeBundle> among(List<ThemeBundle> bundles, String id) {
    return bundles.stream().filter(bundle -> bundle.id().equals(id)).findFirst();
  }

  private static String tidy(String typed) {
    return TypedText.plain(typed).strip().toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  // A watcher may ask for the current theme, which waits for the loader: so not on its thread.
  private static void aside(Runnable task) {
    Thread thread = new Thread(task, "parlour-themes");
    thread.setDaemon(true);
    thread.start();
  }
}
