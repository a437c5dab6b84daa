package parlour.host.core.plugin.jar;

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
import parlour.host.core.plugin.Kind;
import parlour.host.core.profile.JsonText;
import parlour.host.core.text.Language;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Reads every byte of a jar before the framework sees it. Some things must be refused this early: a
 * framework extension attaches during install and stays, and an activator or an immediate component
 * would run on a thread that cannot be abandoned.
 */
public final class Examination {
  /** The file that makes a bundle a theme. */
  public static final String THEME_FILE = "theme.json";

  private static final Phrasebook TEXTS = Phrasebook.beside(Examination.class);

  private final Archive archive;
  private final Headers headers;
  private final Code code = new Code();

  private Examination(Archive archive) {
    this.archive = archive;
    this.headers = archive.headers();
  }

  /**
   * The facts about a sound game, theme or library.
   *
   * @throws Flaw if it is none of those
   */
  public static Facts of(Path jar) throws IOException {
    try (Archive archive = Archive.open(jar)) {
      return new Examination(archive).run();
    }
  }

  private Facts run() {
    String symbolicName =
        headers.names(Constants.BUNDLE_SYMBOLICNAME).stream()
            .findFirst()
            .orElseThrow(() -> Archive.flaw("plain-jar"));
    if (!symbolicName.matches("\\w[\\w.-]{0,127}")) {
      throw Archive.flaw("bad-name", headers.line(Constants.BUNDLE_SYMBOLICNAME));
    }
    String version = version();
    Facts known = facts(Kind.UNKNOWN, symbolicName, version, null);
    try {
      archive.files().forEach(entry -> code.see(entry.getName(), archive.read(entry)));
      String signer = Signature.signerOf(archive).orElse(null);
      List<Descriptor> components = Descriptor.allIn(archive, headers);
      known = facts(kind(components), symbolicName, version, signer);
      judge(known, components);
      return known;
    } catch (Refusal refusal) {
      throw new Flaw(refusal.reason(), known);
    }
  }

  private Kind kind(List<Descriptor> components) {
    if (components.stream().anyMatch(Descriptor::isGame)) {
      return Kind.GAME;
    } else if (archive.has(THEME_FILE)) {
      return Kind.THEME;
    }
    return headers.has(Constants.EXPORT_PACKAGE) ? Kind.LIBRARY : Kind.UNKNOWN;
  }

  private void judge(Facts facts, List<Descriptor> components) {
    if (headers.has(Constants.FRAGMENT_HOST)) {
      throw TEXTS.refusal("fragment", headers.line(Constants.FRAGMENT_HOST));
    } else if (facts.kind() == Kind.UNKNOWN) {
      throw TEXTS.refusal("nothing");
    } else if (facts.kind() == Kind.THEME && (code.isPresent() || !facts.exports().isEmpty())) {
      throw TEXTS.refusal("theme.code");
    } else if (facts.kind() == Kind.GAME) {
      judgeGame(facts, components);
    }
  }

  private void judgeGame(Facts facts, List<Descriptor> components) {
    if (!facts.exports().isEmpty()) {
      throw TEXTS.refusal("game.exports", facts.exports().get(0));
    } else if (headers.has(Constants.BUNDLE_ACTIVATOR)) {
      throw TEXTS.refusal("game.activator");
    } else if (components.stream().filter(Descriptor::isGame).count() > 1) {
      throw TEXTS.refusal("game.several");
    }
    for (Descriptor component : components) {
      if (component.immediate()) {
        throw TEXTS.refusal("game.immediate", component.name());
      }
      for (String service : component.services()) {
        if (service.startsWith("org.osgi.") || service.startsWith("parlour.host.")) {
          throw TEXTS.refusal("game.service", service);
        }
      }
    }
  }

  private Facts facts(Kind kind, String symbolicName, String version, @Nullable String signer) {
    Map<String, String> name = new TreeMap<>();
    String title = headers.line(Constants.BUNDLE_NAME);
    name.put(Language.ENGLISH.code(), title.isEmpty() ? symbolicName : title);
    if (kind == Kind.THEME) {
      name.putAll(themeName());
    } else if (kind == Kind.GAME) {
      archive
          .gameTexts()
          .find("name")
          .ifPresent(
              words ->
                  Stream.of(Language.values())
                      .forEach(each -> name.put(each.code(), Headers.oneLine(words.in(each)))));
    }
    return new Facts(
        kind,
        symbolicName,
        version,
        name,
        headers.line(Constants.BUNDLE_VENDOR),
        signer,
        code.java(),
        headers.names(Constants.EXPORT_PACKAGE),
        code.isArmed());
  }

  private Map<String, String> themeName() {
    JsonElement name =
        JsonText.read(THEME_FILE, archive.read(THEME_FILE).orElseThrow()).get("name");
    Map<String, String> byLanguage = new TreeMap<>();
    for (Language language : Language.values()) {
      JsonElement words = name instanceof JsonObject each ? each.get(language.code()) : name;
      if (words instanceof JsonPrimitive text) {
        byLanguage.put(language.code(), Headers.oneLine(text.getAsString()));
      }
    }
    return byLanguage;
  }

  private String version() {
    try {
      return Version.parseVersion(headers.value(Constants.BUNDLE_VERSION)).toString();
    } catch (IllegalArgumentException e) {
      throw Archive.flaw("bad-version", headers.line(Constants.BUNDLE_VERSION));
    }
  }
}
