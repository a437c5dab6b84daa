package parlour.host.catalogue.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These only choose a proxy; nothing is fetched. */
class EnvironmentProxySelectorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https_proxy=http://proxy.example:3128 | https://games.example/ | proxy.example:3128",
        "HTTPS_PROXY=proxy.example:3128 | https://games.example/ | proxy.example:3128",
        "https_proxy=http://me:secret@proxy.example/ | https://games.example/ | proxy.example:80",
        "https_proxy=proxy.example:1;no_proxy=a.test, .example | https://games.example/ | direct",
        "https_proxy=proxy.example:1;NO_PROXY=mes.example | https://games.example/ | proxy.example:1",
        "https_proxy=proxy.example:1;no_proxy=* | https://games.example/ | direct",
        "https_proxy=proxy.example:1 | https://localhost/ | direct",
        "https_proxy=not a proxy | https://games.example/ | system.example:8080",
        "LANG=C | https://games.example/ | system.example:8080"
      })
  void choosesAsCommandLineToolsDo(String variables, URI address, String expected) {
    Map<String, String> environment =
        Stream.of(variables.split(";"))
            .map(each -> each.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    ProxySelector system =
        ProxySelector.of(InetSocketAddress.createUnresolved("system.example", 8080));

    SocketAddress proxy =
        new EnvironmentProxySelector(environment, system).select(address).get(0).address();

    assertThat(
            proxy instanceof InetSocketAddress it
                ? it.getHostString() + ":" + it.getPort()
                : "direct")
        .isEqualTo(expected);
  }
}
