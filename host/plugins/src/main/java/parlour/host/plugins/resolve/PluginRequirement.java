package parlour.host.plugins.resolve;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Filter;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.Version;

/**
 * One requirement of a bundle, from its manifest or from a catalogue.
 *
 * @param filter an LDAP filter over the attributes of a capability in that namespace, or empty
 * @param optional whether the bundle runs without it
 */
public record PluginRequirement(String namespace, String filter, boolean optional) {
  /** The namespace of imported packages. */
  public static final String PACKAGE = "osgi.wiring.package";

  /** The namespace of required bundles. */
  public static final String BUNDLE = "osgi.wiring.bundle";

  /** The namespace of Java's own version. */
  public static final String JAVA = "osgi.ee";

  private static final Pattern MIN_VERSION =
      Pattern.compile("(?<!\\(!)\\((?:bundle-)?version>?=(\\d{1,9}(?:\\.\\d{1,9}){0,2})");

  /** The requirement with these directives; none if it plays no part in resolving. */
  public static Optional<PluginRequirement> declared(
      String namespace, Map<String, String> directives) {
    boolean optional = !directives.getOrDefault("resolution", "mandatory").equals("mandatory");
    return directives.getOrDefault("effective", "resolve").equals("resolve")
        ? Optional.of(
            new PluginRequirement(namespace, directives.getOrDefault("filter", ""), optional))
        : Optional.empty();
  }

  /** Tests capabilities against it, parsing the filter once. A malformed filter matches nothing. */
  public Predicate<PluginCapability> matcher() {
    Predicate<PluginCapability> inNamespace = each -> each.namespace().equals(namespace);
    try {
      if (filter.isEmpty()) {
        return inNamespace;
      }
      Filter parsed = FrameworkUtil.createFilter(filter);
      return inNamespace.and(each -> parsed.matches(each.attributes()));
    } catch (InvalidSyntaxException | StackOverflowError e) {
      return each -> false;
    }
  }

  /** The package or bundle that it names, or else its namespace. */
  public String name() {
    String prefix = "(" + namespace + "=";
    int start = filter.indexOf(prefix);
    int end = start < 0 ? -1 : filter.indexOf(')', start + prefix.length());
    return end < 0 ? namespace : filter.substring(start + prefix.length(), end);
  }

  /** Whether it names a package or a bundle. */
  boolean isWiring() {
    return namespace.equals(PACKAGE) || namespace.equals(BUNDLE);
  }

  /** Whether installing a library could satisfy it. */
  public boolean isForLibrary() {
    return isWiring() && !HostCapabilities.isReserved(name());
  }

  Optional<Version> minVersion() {
    Matcher found = MIN_VERSION.matcher(filter);
    return (found.find()
            ? Optional.of(Version.parseVersion(found.group(1)))
            : Optional.<Version>empty())
        .filter(version -> !version.equals(Version.emptyVersion));
  }
}
