package parlour.host.plugins.resolve;

import java.util.Map;

/**
 * Something that a bundle provides, such as an exported package.
 *
 * @param attributes each a string, a version, a number or a list of these
 */
public record PluginCapability(String namespace, Map<String, Object> attributes) {
  /** The package or bundle that it provides, or the empty string. */
  public String name() {
    return attributes.get(namespace) instanceof String name ? name : "";
  }
}
