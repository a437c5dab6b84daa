package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefusalIT extends FelixTestBase {
  private final Map<Path, String> expected = new LinkedHashMap<>();

  @Test
  void aGameThatNeedsANewerApiOrJavaSaysSoPlainly() {
    byte[] fromTheFuture = ByteBuffer.allocate(8).putInt(0xCAFEBABE).putInt(44 + 99).array();
    String java = "Needs Java 99; this is Java " + Runtime.version().feature() + ".";
    expect(
        BundleFixture.game("a", "1").header("Import-Package", "parlour.api;version=\"[2.0,3)\""),
        "Needs Parlour API 2.x; this is 1.");
    expect(
        BundleFixture.game("b", "1").header("Import-Package", "parlour.api;version=\"[1.70,2)\""),
        "Needs Parlour API 1.70 or later; this is 1.");
    expect(
        BundleFixture.game("c", "1")
            .header("Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\""),
        java);
    expect(BundleFixture.game("d", "1").file("New.class", fromTheFuture), java);

    assertAllAreRejected(start());
  }

  @Test
  void whatIsNoPluginIsRefusedWithTheReason() {
    expect(BundleFixture.plainJar(), "plain jar");
    expect(BundleFixture.bundle("test.hollow", "1"), "offers no game, theme or library");
    expect(
        BundleFixture.game("bomb", "1").file("zeros", new byte[20 << 20]),
        "would unpack to more than 16 MB");
    expect(BundleFixture.game("slip", "1").file("../../outside", "x"), "leads outside");
    expect(BundleFixture.game("version", "one"), "should look like 1.2.3");
    expect(BundleFixture.game("manifest", "1").imports("parlour.api"), "manifest is faulty");
    expect(BundleFixture.theme("code", "1").file("Sly.class", "x"), "holds code");
    expect(
        BundleFixture.theme("json", "1").file("theme.json", "{\"format\" 1}"),
        "not valid JSON near line 1");
    expected.put(BundleFixture.write(plugin("empty.jar"), new byte[0]), "The file is empty.");
    expected.put(drop("tally.jar.old", BundleFixture.tally("1")), "not a .jar file");

    assertAllAreRejected(start());
  }

  @Test
  void whatWouldTakeOverTheApiOrTheHostIsRefused() {
    expect(
        BundleFixture.bundle("test.api", "1").header("Export-Package", "parlour.api;version=1.9"),
        "exports the package parlour.api");
    expect(
        BundleFixture.bundle("test.osgi", "1")
            .header("Export-Package", "a.b;uses:=\"c,d\",x;org.osgi.framework"),
        "exports the package org.osgi.framework");
    expect(BundleFixture.library("javax.xml.stream", "9"), "belongs to Parlour");
    expect(
        BundleFixture.game("host", "9").header("Bundle-SymbolicName", "parlour.host.base"),
        "belongs to Parlour");
    expect(
        BundleFixture.game("fragment", "1").header("Fragment-Host", "parlour.host.base"),
        "fragment");
    expect(
        BundleFixture.library("test.extension", "1")
            .header("Fragment-Host", "system.bundle;extension:=framework"),
        "fragment");
    expect(
        BundleFixture.game("exports", "1").header("Export-Package", "parlour.fixture"),
        "remove Export-Package");
    expect(
        BundleFixture.game("activator", "1").header("Bundle-Activator", "parlour.fixture.Tally"),
        "Bundle-Activator");
    expect(BundleFixture.game("eager", "1").component("immediate=\"true\""), "is immediate");
    expect(
        BundleFixture.game("nosy", "1").imports("parlour.host.plugins"),
        "not part of the Parlour API");
    HostSession host = start();

    assertAllAreRejected(host);
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    assertThat(host.play("tally", 1).view().turn()).isEqualTo(1);
  }

  @Test
  void anIdStaysWithThePluginThatHadItFirst() throws IOException {
    Path first = drop("z.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Path second = drop("a.jar", BundleFixture.game("usurper", "9.0.0").plan("id", "tally"));
    String error = "rejected: The id \"tally\" is already taken by test.tally.";
    assertThat(host.stateAndReason(second)).isEqualTo(error);

    Files.setLastModifiedTime(second, FileTime.fromMillis(0));
    HostSession next = restart(host);
    assertThat(next.stateAndReason(second)).isEqualTo(error);

    Files.delete(first);
    assertThat(next.version()).isEqualTo("9.0.0");
  }

  private void expect(BundleFixture fixture, String reason) {
    expected.put(drop(expected.size() + ".jar", fixture), reason);
  }

  private void assertAllAreRejected(HostSession host) {
    expected.forEach(
        (file, reason) ->
            assertThat(host.stateAndReason(file)).startsWith("rejected: ").contains(reason));
    assertThat(host.games.all()).isEmpty();
  }
}
