package parlour.host.exam;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.plugins.jar.Sha256;

/** A profile and a product of the test's own, and the sessions that run on them. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class FelixTestBase {
  private final List<HostSession> sessions = new ArrayList<>();

  @TempDir Path root;

  @BeforeAll
  static void keepNoticesOffTheConsole() {
    Logger.getLogger("").setLevel(Level.SEVERE);
  }

  /** A game's process runs the real product's code. */
  @BeforeEach
  void linkTheCode() throws IOException {
    Files.createDirectories(product());
    for (String folder : List.of("lib", "bundles")) {
      Files.createSymbolicLink(product().resolve(folder), HostSession.PRODUCT.resolve(folder));
    }
  }

  @AfterEach
  void closeSessions() {
    sessions.forEach(HostSession::close);
  }

  Path profile() {
    return root.resolve("a profile 100% mine");
  }

  Path product() {
    return root.resolve("product");
  }

  HostSession start() {
    return start(Map.of());
  }

  HostSession start(Map<String, String> properties) {
    HostSession session = new HostSession(profile(), product(), properties);
    sessions.add(session);
    return session;
  }

  HostSession restart(HostSession session) {
    session.close();
    return start();
  }

  /** A path in the profile's plug-ins folder. */
  Path plugin(String name) {
    return profile().resolve("plugins").resolve(name);
  }

  /** Makes a bundle one of Parlour's own, so that it runs in the host and the test is quick. */
  byte[] own(byte[] jar) {
    BundleFixture.write(product().resolve("catalogue").resolve(Sha256.of(jar)), jar);
    return jar;
  }

  Path drop(String name, BundleFixture fixture) {
    return BundleFixture.write(plugin(name), own(fixture.bytes()));
  }

  /** As {@link #drop}, for a stranger's bundle. */
  Path dropOutside(String name, BundleFixture fixture) {
    return fixture.writeTo(plugin(name));
  }

  Path ship(String name, BundleFixture fixture) {
    return fixture.writeTo(product().resolve("plugins").resolve(name));
  }

  /** A file that is neither in the profile nor in the product. */
  Path download(String name, BundleFixture fixture) {
    return BundleFixture.write(root.resolve("downloads").resolve(name), own(fixture.bytes()));
  }
}
