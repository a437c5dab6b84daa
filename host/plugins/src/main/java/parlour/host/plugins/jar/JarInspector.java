package parlour.host.plugins.jar;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.Language;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;

/**
 * Reads every byte of a jar before the framework sees it. Some things must be refused this early: a
 * framework extension attaches during install and stays, and an activator or an immediate component
 * would run on a thread that cannot be abandoned.
 */
public final class JarInspector {
  /** The file that makes a bundle a theme. */
  public static final String THEME_FILE = "theme.json";

  private static final MessageBundle TEXTS = MessageBundle.beside(JarInspector.class);

  private final BoundedJarFile file;
  private final ManifestHeaders headers;
  private final ClassFileScan scan = new ClassFileScan();

  private JarInspector(BoundedJarFile file) {
    this.file = file;
    this.headers = file.headers();
  }

  /**
   * The metadata of a valid game, theme, library or stored pack.
   *
   * @throws InvalidPluginException if it is none of those
   */
  public static BundleMetadata inspect(Path jar) throws IOException {
    try (BoundedJarFile file = BoundedJarFile.open(jar)) {
      return new JarInspector(file).run();
    }
  }

  private BundleMetadata run() {
    if (headers.has(PackFile.HEADER)) {
      return PackFile.in(file).metadata();
    }
    String symbolicName = headers.value(Constants.BUNDLE_SYMBOLICNAME).split(";", 2)[0].strip();
    if (symbolicName.isEmpty()) {
      throw BoundedJarFile.invalid("plain-jar");
    } else if (!symbolicName.matches("\\w[\\w.-]{0,127}")) {
      throw BoundedJarFile.invalid("bad-name", headers.line(Constants.BUNDLE_SYMBOLICNAME));
    }
    String version = version();
    BundleMetadata known = metadata(PluginKind.UNKNOWN, symbolicName, version, null);
    try {
      file.files().forEach(entry -> scan.add(entry.getName(), file.read(entry)));
      String signer = JarSignature.signerOf(file).orElse(null);
      List<ComponentDescriptor> components = ComponentDescriptor.allIn(file, headers);
      known = metadata(kind(components), symbolicName, version, signer);
      validate(known, components);
      return known;
    } catch (UserFacingException error) {
      throw new InvalidPluginException(error.reason(), known);
    }
  }

  private PluginKind kind(List<ComponentDescriptor> components) {
    if (components.stream().anyMatch(ComponentDescriptor::isGame)) {
      return PluginKind.GAME;
    } else if (file.has(THEME_FILE)) {
      return PluginKind.THEME;
    }
    return headers.has(Constants.EXPORT_PACKAGE) ? PluginKind.LIBRARY : PluginKind.UNKNOWN;
  }

  private void validate(BundleMetadata metadata, List<ComponentDescriptor> components) {
    if (headers.has(Constants.FRAGMENT_HOST)) {
      throw TEXTS.error("fragment", headers.line(Constants.FRAGMENT_HOST));
    } else if (metadata.kind() == PluginKind.UNKNOWN) {
      throw TEXTS.error("nothing");
    } else if (metadata.kind() == PluginKind.THEME
        && (scan.hasCode() || !metadata.exports().isEmpty())) {
      throw TEXTS.error("theme.code");
    } else if (metadata.kind() == PluginKind.GAME) {
      validateGame(metadata, components);
    }
  }

  private void validateGame(BundleMetadata metadata, List<ComponentDescriptor> components) {
    if (!metadata.exports().isEmpty()) {
      throw TEXTS.error("game.exports", metadata.exports().get(0));
    } else if (headers.has(Constants.BUNDLE_ACTIVATOR)) {
      throw TEXTS.error("game.activator");
    } else if (components.stream().filter(ComponentDescriptor::isGame).count() > 1) {
      throw TEXTS.error("game.several");
    }
    for (ComponentDescriptor component : components) {
      if (component.immediate()) {
        throw TEXTS.error("game.immediate", component.name());
      }
      for (String service : component.services()) {
        if (service.startsWith("org.osgi.") || service.startsWith("parlour.host.")) {
          throw TEXTS.error("game.service", service);
        }
      }
    }
  }

  private BundleMetadata metadata(
      PluginKind kind, String symbolicName, String version, @Nullable String signer) {
    Map<String, String> name = new TreeMap<>();
    String title = headers.line(Constants.BUNDLE_NAME);
    name.put(Language.ENGLISH.code(), title.isEmpty() ? symbolicName : title);
    if (kind == PluginKind.THEME) {
      name.putAll(themeName());
    } else if (kind == PluginKind.GAME) {
      file.gameTexts()
          .find("name")
          .ifPresent(
              words ->
                  Stream.of(Language.values())
                      .forEach(
                          each -> name.put(each.code(), ManifestHeaders.oneLine(words.in(each)))));
    }
    // A bundle of unknown kind is refused, perhaps for the very headers that are parsed here.
    boolean isKnown = kind != PluginKind.UNKNOWN;
    List<String> exports =
        !isKnown
            ? List.of()
            : ManifestHeaders.capabilitiesIn(headers.providing()).stream()
                .filter(each -> each.namespace().equals(PluginRequirement.PACKAGE))
                .map(PluginCapability::name)
                .toList();
    return new BundleMetadata(
        kind,
        symbolicName,
        version,
        name,
        headers.line(Constants.BUNDLE_VENDOR),
        signer,
        scan.java(),
        exports,
        isKnown ? headers.providing() : Map.of(),
        isKnown ? headers.requirements() : List.of());
  }

  private Map<String, String> themeName() {
    JsonElement name = JsonText.read(THEME_FILE, file.read(THEME_FILE).orElseThrow()).get("name");
    Map<String, String> byLanguage = new TreeMap<>();
    for (Language language : Language.values()) {
      JsonElement words = name instanceof JsonObject each ? each.get(language.code()) : name;
      if (words instanceof JsonPrimitive text) {
        byLanguage.put(language.code(), ManifestHeaders.oneLine(text.getAsString()));
      }
    }
    return byLanguage;
  }

  private String version() {
    try {
      return Version.parseVersion(headers.value(Constants.BUNDLE_VERSION)).toString();
    } catch (IllegalArgumentException e) {
      throw BoundedJarFile.invalid("bad-version", headers.line(Constants.BUNDLE_VERSION));
    }
  }
}
