package parlour.host.plugins.resolve;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** What Parlour and its framework provide to plug-ins, and the names that no plug-in may take. */
public final class HostCapabilities {
  private static final MessageBundle TEXTS = MessageBundle.beside(HostCapabilities.class);
  private static final String API = "parlour.api";

  /** Present in some processes and not in others, and no part of the contract. */
  private static final List<String> PRIVATE = List.of("parlour.host", "javafx", "picocli");

  private static final List<String> SHARED =
      List.of(API, "java", "org.osgi", "org.apache.felix", "com.google.gson", "system.bundle");

  private final List<PluginCapability> capabilities;
  private final Set<String> names = new HashSet<>();
  private final Map<PluginRequirement, Boolean> satisfied = new ConcurrentHashMap<>();
  private Version api = Version.emptyVersion;

  /** Takes the capabilities of all the host's bundles. */
  public HostCapabilities(List<PluginCapability> capabilities) {
    this.capabilities = capabilities.stream().filter(each -> !isPrivate(each.name())).toList();
    for (PluginCapability capability : this.capabilities) {
      if (capability.namespace().startsWith("osgi.wiring.")) {
        names.add(capability.name());
      }
      if (capability.name().equals(API)
          && capability.attributes().get("version") instanceof Version version
          && version.compareTo(api) > 0) {
        api = version;
      }
    }
  }

  /**
   * Why a bundle cannot be used with this host, whatever else is installed.
   *
   * @param java the Java release that its classes need
   */
  public Optional<Message> conflictWith(String symbolicName, List<String> exports, int java) {
    if (owns(symbolicName)) {
      return Optional.of(TEXTS.message("claims.name", symbolicName));
    }
    return exports.stream()
        .filter(this::owns)
        .findFirst()
        .map(exported -> TEXTS.message("claims.package", exported))
        .or(
            () ->
                java > Runtime.version().feature()
                    ? Optional.of(needsJava(java))
                    : Optional.empty());
  }

  /** Whether the host itself satisfies a requirement. */
  public boolean satisfies(PluginRequirement requirement) {
    return satisfied.computeIfAbsent(
        requirement, unknown -> capabilities.stream().anyMatch(unknown.matcher()));
  }

  /** Says, in a player's words, that a requirement is not satisfied. */
  public Message explain(PluginRequirement requirement) {
    String name = requirement.name();
    Optional<Version> min = requirement.minVersion();
    if (name.equals(API)) {
      return TEXTS.message(
          "need.api",
          from(min.orElse(Version.emptyVersion)),
          api.getMajor() + "." + api.getMinor());
    } else if (requirement.namespace().equals(PluginRequirement.JAVA)) {
      return needsJava(min.map(Version::getMajor).orElse(0));
    } else if (isPrivate(name)) {
      return TEXTS.message("need.private", name);
    } else if (requirement.isForLibrary()) {
      return TEXTS.message(
          requirement.namespace().equals(PluginRequirement.PACKAGE)
              ? "need.package"
              : "need.bundle",
          min.map(version -> TEXTS.message("need.of", name, from(version)))
              .orElse(Message.plain(name)));
    }
    return TEXTS.message("need.other", name);
  }

  /** Whether a package or bundle is the host's own, and hidden from plug-ins. */
  public static boolean isPrivate(String name) {
    return isUnder(PRIVATE, name);
  }

  static boolean isReserved(String name) {
    return isPrivate(name) || isUnder(SHARED, name);
  }

  private boolean owns(String name) {
    return isReserved(name) || names.contains(name);
  }

  private static Message needsJava(int release) {
    return TEXTS.message(
        "need.java", Integer.toString(release), Integer.toString(Runtime.version().feature()));
  }

  private static Message from(Version min) {
    return min.getMinor() == 0
        ? Message.plain(min.getMajor() + ".x")
        : TEXTS.message("need.or-later", min.getMajor() + "." + min.getMinor());
  }

  private static boolean isUnder(List<String> roots, String name) {
    for (String root : roots) {
      if (name.startsWith(root)
          && (name.length() == root.length() || name.charAt(root.length()) == '.')) {
        return true;
      }
    }
    return false;
  }
}
