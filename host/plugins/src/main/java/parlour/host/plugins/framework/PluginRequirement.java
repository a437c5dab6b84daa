package parlour.host.plugins.framework;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * One requirement of a bundle, from its manifest or from a catalogue.
 *
 * @param filter an LDAP filter over the attributes of a capability in that namespace
 */
public record PluginRequirement(String namespace, String filter) {
  /** The namespace of imported packages. */
  public static final String PACKAGE = "osgi.wiring.package";

  /** The namespace of required bundles. */
  public static final String BUNDLE = "osgi.wiring.bundle";

  private static final MessageBundle TEXTS = MessageBundle.beside(PluginRequirement.class);
  private static final String VERSION = "(?:bundle-)?version";
  private static final String NUMBER = "(\\d{1,9}(?:\\.\\d{1,9}){0,2})";

  /** The need that a requirement with these directives states, unless it can be done without. */
  public static Optional<PluginRequirement> declared(
      String namespace, Map<String, String> directives) {
    boolean binding =
        directives.getOrDefault("resolution", "mandatory").equals("mandatory")
            && directives.getOrDefault("effective", "resolve").equals("resolve");
    return binding
        ? Optional.of(new PluginRequirement(namespace, directives.getOrDefault("filter", "")))
        : Optional.empty();
  }

  /** Whether a capability with these attributes meets it. A filter that is none meets nothing. */
  public boolean matches(Map<String, ?> attributes) {
    try {
      return filter.isEmpty() || FrameworkUtil.createFilter(filter).matches(attributes);
    } catch (InvalidSyntaxException | StackOverflowError e) {
      return false;
    }
  }

  /** The package or bundle that it names. */
  public String name() {
    return first("\\(" + Pattern.quote(namespace) + "=([^()]+)\\)").orElse(namespace);
  }

  /** Whether installing a library could meet it. */
  public boolean isForLibrary() {
    return (namespace.equals(PACKAGE) || namespace.equals(BUNDLE))
        && !HostCapabilities.isReserved(name());
  }

  /** Says, in a player's words, that it is not met by a host whose API has this version. */
  public Message explain(Version api) {
    if (name().equals(HostCapabilities.API)) {
      return TEXTS.message("need.api", versions(), api.getMajor() + "." + api.getMinor());
    } else if (namespace.equals("osgi.ee")) {
      return java(lowest().map(Version::getMajor).orElse(0));
    } else if (HostCapabilities.isPrivate(name())) {
      return TEXTS.message("need.private", name());
    } else if (isForLibrary()) {
      Message what =
          lowest().isPresent()
              ? TEXTS.message("need.of", name(), versions())
              : Message.plain(name());
      return TEXTS.message(namespace.equals(PACKAGE) ? "need.package" : "need.bundle", what);
    }
    return TEXTS.message("need.other", name());
  }

  static Message java(int release) {
    return TEXTS.message(
        "need.java", Integer.toString(release), Integer.toString(Runtime.version().feature()));
  }

  private Message versions() {
    Version lowest = lowest().orElse(Version.emptyVersion);
    return lowest.getMinor() == 0
        ? Message.plain(lowest.getMajor() + ".x")
        : TEXTS.message("need.or-later", lowest.getMajor() + "." + lowest.getMinor());
  }

  private Optional<Version> lowest() {
    return first("(?<!\\(!)\\(" + VERSION + ">?=" + NUMBER)
        .map(Version::parseVersion)
        .filter(version -> !version.equals(Version.emptyVersion));
  }

  private Optional<String> first(String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(filter);
    return found.find() ? Optional.of(found.group(1)) : Optional.empty();
  }
}
