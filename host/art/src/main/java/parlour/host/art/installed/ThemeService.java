package parlour.host.art.installed;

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
import parlour.host.art.read.ParsedTheme;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.settings.Setting;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;

/** The themes. Each revision is read when it is first asked for, and forgotten when it goes. */
@Component(service = Themes.class)
public final class ThemeService implements Themes {
  private static final MessageBundle TEXTS = MessageBundle.beside(ThemeService.class);
  private static final Setting<String> CHOSEN = Setting.text("theme", "");
  private static final Setting<Boolean> SYSTEM_DARK = Setting.toggle("systemDark", false);
  private static final Setting<Map<String, String>> BY_GAME = Setting.map("gameThemes");

  private final ThemeBundles bundles;
  private final Settings settings;
  private final Notices notices;
  private final Registration bundleSubscription;
  private final Watchers watchers = new Watchers();
  private final ThemeLoader loader;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private volatile Optional<String> temporary = Optional.empty();

  @Activate
  public ThemeService(
      @Reference ThemeBundles bundles, @Reference Settings settings, @Reference Notices notices) {
    // A watcher may ask for the current theme, which waits for the loader: so not on its thread.
    this(bundles, settings, notices, new SerialExecutor("parlour-themes"));
  }

  /** Notifies watchers of changed bundles on {@code executor}. */
  ThemeService(ThemeBundles bundles, Settings settings, Notices notices, Executor executor) {
    this.bundles = bundles;
    this.settings = settings;
    this.notices = notices;
    this.loader = new ThemeLoader(bundles);
    this.bundleSubscription = bundles.watch(() -> executor.execute(this::bundlesChanged));
  }

  @Deactivate
  void close() {
    bundleSubscription.close();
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
    String id = normalise(typed);
    List<ThemeBundle> loaded = bundles.await();
    Optional<ThemeBundle> bundle = among(loaded, id);
    if (bundle.isPresent()) {
      ParsedTheme parsed = loader.load(bundle.get());
      reportMissingParent(parsed);
      return parsed.theme();
    }
    List<String> ids = loaded.stream().map(ThemeBundle::id).toList();
    return all().stream()
        .filter(theme -> normalise(theme.name().in(settings.language())).equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                Spelling.nearest(id, ids)
                    .map(meant -> TEXTS.error("theme.misspelt", typed, meant, ids))
                    .orElseGet(
                        () ->
                            TEXTS.error(
                                ids.isEmpty() ? "theme.none" : "theme.unknown", typed, ids)));
  }

  @Override
  public Theme current() {
    return available(temporary.orElseGet(this::chosenId))
        .or(() -> available(DEFAULT))
        .orElse(Theme.plain());
  }

  @Override
  public Theme current(String game) {
    return chosenFor(game)
        .filter(id -> temporary.isEmpty())
        .flatMap(this::available)
        .orElseGet(this::current);
  }

  @Override
  public Optional<String> chosenFor(String game) {
    return Optional.ofNullable(settings.get(BY_GAME).get(game)).map(ThemeService::normalise);
  }

  @Override
  public void choose(Theme theme) {
    settings.set(CHOSEN, theme.id());
    chosen(Map.of());
  }

  @Override
  public Optional<String> choice() {
    return Optional.of(normalise(settings.get(CHOSEN))).filter(id -> !id.isEmpty());
  }

  @Override
  public void chooseSystem() {
    settings.set(CHOSEN, SYSTEM);
    watchers.fire();
  }

  @Override
  public void setSystemDark(boolean dark) {
    if (settings.get(SYSTEM_DARK) != dark) {
      settings.set(SYSTEM_DARK, dark);
      watchers.fire();
    }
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
  public void useTemporarily(Theme theme) {
    temporary = Optional.of(theme.id());
    watchers.fire();
  }

  @Override
  public Registration watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  /** An installed theme that happens to be called "system" keeps that name. */
  private String chosenId() {
    String id = choice().orElse(DEFAULT);
    if (!id.equals(SYSTEM) || find(SYSTEM).isPresent()) {
      return id;
    }
    return settings.get(SYSTEM_DARK) ? DARK : DEFAULT;
  }

  private void chosen(Map<String, String> byGame) {
    temporary = Optional.empty();
    settings.set(BY_GAME, byGame);
    watchers.fire();
  }

  /** The theme with this id. A missing one is reported once, after loading has ended. */
  private Optional<Theme> available(String id) {
    Optional<ThemeBundle> bundle = among(bundles.all(), id).or(() -> among(bundles.await(), id));
    if (bundle.isEmpty()) {
      if (!id.equals(Theme.plain().id())) {
        reportOnce(id, TEXTS.message("theme.gone", id));
      }
      return Optional.empty();
    }
    reported.remove(id);
    try {
      ParsedTheme parsed = loader.load(bundle.get());
      if (parsed.missingParent().isPresent()) {
        // The parent may be still loading.
        List<ThemeBundle> unused = bundles.await();
        parsed = loader.load(bundle.get());
        reportMissingParent(parsed);
      }
      return Optional.of(parsed.theme());
    } catch (UserFacingException broken) {
      reportOnce(id + " " + bundle.get().fingerprint(), broken.reason());
      return Optional.empty();
    }
  }

  /** A theme that is only listed or looked for, so that nothing is reported if it is broken. */
  private Optional<Theme> read(ThemeBundle bundle) {
    try {
      return Optional.of(loader.load(bundle).theme());
    } catch (UserFacingException broken) {
      return Optional.empty();
    }
  }

  private void reportMissingParent(ParsedTheme parsed) {
    parsed
        .missingParent()
        .ifPresent(
            parent ->
                reportOnce(
                    parsed.theme().id() + " " + parent,
                    TEXTS.message("parent.missing", parsed.theme().name(), parent)));
  }

  private void reportOnce(String key, Message problem) {
    if (reported.add(key)) {
      notices.post(problem);
    }
  }

  private void bundlesChanged() {
    loader.dropRemoved();
    watchers.fire();
  }

  private static Optional<ThemeBundle> among(List<ThemeBundle> bundles, String id) {
    return bundles.stream().filter(bundle -> bundle.id().equals(id)).findFirst();
  }

  private static String normalise(String typed) {
    return TypedText.normalise(typed).strip().toLowerCase(Locale.ROOT).replace(' ', '-');
  }
}
