package parlour.host.art.installed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;

/** Reads each revision of a theme once, and again when a theme that it builds on changes. */
final class ThemeLoader {
  private static final MessageBundle TEXTS = MessageBundle.beside(ThemeLoader.class);
  private static final int MAX_ANCESTORS = 8;

  private final ThemeBundles bundles;
  private final Map<ThemeBundle, LoadedTheme> byRevision = new ConcurrentHashMap<>();

  /** A theme, with the id of its parent and what that id led to when it was read. */
  private record LoadedTheme(ParsedTheme parsed, Map<String, Optional<Theme>> parents) {}

  ThemeLoader(ThemeBundles bundles) {
    this.bundles = bundles;
  }

  /**
   * The theme in a bundle.
   *
   * @throws UserFacingException if its {@code theme.json} cannot be read
   */
  ParsedTheme load(ThemeBundle bundle) {
    return load(bundle, List.of());
  }

  private ParsedTheme load(ThemeBundle bundle, List<String> descendants) {
    List<String> line = Stream.concat(descendants.stream(), Stream.of(bundle.id())).toList();
    LoadedTheme known = byRevision.get(bundle);
    if (known != null
        && known.parents().entrySet().stream()
            .allMatch(parent -> find(parent.getKey(), line).equals(parent.getValue()))) {
      return known.parsed();
    }
    Map<String, Optional<Theme>> parents = new HashMap<>();
    try {
      ParsedTheme read =
          ThemeReader.read(
              bundle.id(),
              bundle.fingerprint(),
              bundle.entries(),
              bundle::read,
              id -> parents.computeIfAbsent(id, unknown -> find(id, line)));
      Theme theme =
          bundle.id().equals(Themes.DEFAULT)
              ? read.theme()
              : read.theme().withDefaultSounds(this::defaultSound);
      ParsedTheme parsed =
          new ParsedTheme(
              theme,
              read.findings(),
              read.pictures(),
              read.id(),
              read.version(),
              read.missingParent());
      byRevision.put(bundle, new LoadedTheme(parsed, parents));
      return parsed;
    } catch (UserFacingException broken) {
      throw TEXTS.error("theme.broken", bundle.id(), broken.reason());
    }
  }

  void dropRemoved() {
    byRevision.keySet().retainAll(bundles.all());
  }

  private Optional<byte[]> defaultSound(String role) {
    return find(Themes.DEFAULT, List.of()).flatMap(theme -> theme.sound(role));
  }

  private Optional<Theme> find(String id, List<String> descendants) {
    if (descendants.contains(id) || descendants.size() > MAX_ANCESTORS) {
      return Optional.empty();
    }
    try {
      return bundles.all().stream()
          .filter(bundle -> bundle.id().equals(id))
          .findFirst()
          .map(bundle -> load(bundle, descendants).theme());
    } catch (UserFacingException broken) {
      return Optional.empty();
    }
  }
}
