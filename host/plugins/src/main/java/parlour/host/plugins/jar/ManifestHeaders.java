package parlour.host.plugins.jar;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.felix.utils.resource.ResourceBuilder;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.resource.Resource;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;

/** The OSGi headers of a manifest. */
public record ManifestHeaders(Attributes attributes) {
  private static final int MAX_SHOWN_LENGTH = 2_000;
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\uFFFE\\uFFFF]");
  private static final int MAX_HEADER_KILOBYTES = 128;
  private static final int MAX_CLAUSES = 2_000;
  private static final List<String> PROVIDING =
      List.of(
          Constants.BUNDLE_SYMBOLICNAME,
          Constants.BUNDLE_VERSION,
          Constants.EXPORT_PACKAGE,
          Constants.PROVIDE_CAPABILITY);
  private static final List<String> REQUIRING =
      List.of(
          Constants.IMPORT_PACKAGE,
          Constants.DYNAMICIMPORT_PACKAGE,
          Constants.REQUIRE_BUNDLE,
          Constants.REQUIRE_CAPABILITY);

  /** Untrusted text as one short line, without control characters or invisible marks. */
  public static String oneLine(String text) {
    String start = text.substring(0, Math.min(text.length(), MAX_SHOWN_LENGTH));
    return UNPRINTABLE.matcher(LINE_BREAK.matcher(start).replaceAll(" ")).replaceAll("");
  }

  /** The capabilities that {@linkplain #providing() these headers} declare. */
  static List<PluginCapability> capabilitiesIn(Map<String, String> headers) {
    return parse(headers).getCapabilities(null).stream()
        .map(each -> new PluginCapability(each.getNamespace(), each.getAttributes()))
        .toList();
  }

  /** The headers that declare capabilities. */
  Map<String, String> providing() {
    return select(PROVIDING.stream());
  }

  /** The requirements, other than those that the bundle satisfies itself. */
  List<PluginRequirement> requirements() {
    List<PluginCapability> own = capabilitiesIn(providing());
    return parse(select(Stream.concat(PROVIDING.stream(), REQUIRING.stream())))
        .getRequirements(null)
        .stream()
        .flatMap(
            each -> PluginRequirement.declared(each.getNamespace(), each.getDirectives()).stream())
        .filter(each -> own.stream().noneMatch(each.matcher()))
        .toList();
  }

  boolean has(String header) {
    return !value(header).isEmpty();
  }

  /** A header to show; empty if it only points to a translation. */
  String line(String header) {
    return value(header).startsWith("%") ? "" : oneLine(value(header));
  }

  String value(String header) {
    String value = Objects.requireNonNullElse(attributes.getValue(header), "").strip();
    if (value.length() > MAX_HEADER_KILOBYTES << 10) {
      throw BoundedJarFile.invalid("header.long", header, MAX_HEADER_KILOBYTES);
    }
    return value;
  }

  private Map<String, String> select(Stream<String> headers) {
    return headers.filter(this::has).collect(Collectors.toMap(header -> header, this::value));
  }

  private static Resource parse(Map<String, String> headers) {
    Map<String, String> manifest = new HashMap<>(headers);
    manifest.put(Constants.BUNDLE_MANIFESTVERSION, "2");
    try {
      Resource resource = ResourceBuilder.build(null, manifest);
      if (resource.getCapabilities(null).size() + resource.getRequirements(null).size()
          > MAX_CLAUSES) {
        throw BoundedJarFile.invalid("header.crowded", MAX_CLAUSES);
      }
      return resource;
    } catch (BundleException e) {
      throw BoundedJarFile.invalid(
          "header.faulty",
          oneLine(String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage())));
    }
  }
}
