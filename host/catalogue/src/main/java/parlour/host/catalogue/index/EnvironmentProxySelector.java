package parlour.host.catalogue.index;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the proxy as command-line tools do, from {@code https_proxy} and {@code no_proxy}. With
 * neither set, the choice is Java's and the system's. This computer is never reached through a
 * proxy.
 */
final class EnvironmentProxySelector extends ProxySelector {
  private static final List<Proxy> DIRECT = List.of(Proxy.NO_PROXY);

  private final Map<String, String> environment;
  private final ProxySelector system;

  EnvironmentProxySelector(Map<String, String> environment, ProxySelector system) {
    this.environment = environment;
    this.system = system;
  }

  /** The selector for this process. */
  static ProxySelector ofThisProcess() {
    // Java reads this once, when its default selector is first asked for.
    System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
    return new EnvironmentProxySelector(System.getenv(), ProxySelector.getDefault());
  }

  @Override
  public List<Proxy> select(URI address) {
    if (CatalogueUris.isLoopback(address)
        || isExcluded(address.getHost().toLowerCase(Locale.ROOT))) {
      return DIRECT;
    }
    return variable("https_proxy")
        .flatMap(EnvironmentProxySelector::parse)
        .map(List::of)
        .orElseGet(() -> system.select(address));
  }

  @Override
  public void connectFailed(URI address, SocketAddress proxy, IOException failure) {
    system.connectFailed(address, proxy, failure);
  }

  private boolean isExcluded(String host) {
    return Stream.of(variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
        .anyMatch(
            each ->
                each.equals("*")
                    || (!each.isEmpty()
                        && ("." + host).endsWith("." + each.replaceFirst("^\\*?\\.", ""))));
  }

  private Optional<String> variable(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .map(each -> environment.getOrDefault(each, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  private static Optional<Proxy> parse(String value) {
    try {
      URI proxy = new URI(value.contains("://") ? value : "http://" + value);
      return Optional.of(
          new Proxy(
              Proxy.Type.HTTP,
              InetSocketAddress.createUnresolved(
                  proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort())));
    } catch (URISyntaxException | IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }
}
