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

class RefusalIT extends OnFelix {
  private final Map<Path, String> expected = new LinkedHashMap<>();

  @Test
  void aGameThatNeedsANewerApiOrJavaSaysSoPlainly() {
    byte[] fromTheFuture = ByteBuffer.allocate(8).putInt(0xCAFEBABE).putInt(44 + 99).array();
    String java = "Needs Java 99; this is Java " + Runtime.version().feature() + ".";
    expect(
        Fixture.game("a", "1").header("Import-Package", "parlour.api;version=\"[2.0,3)\""),
        "Needs Parlour API 2.x; this is 1.");
    expect(
        Fixture.game("b", "1").header("Import-Package", "parlour.api;version=\"[1.70,2)\""),
        "Needs Parlour API 1.70 or later; this is 1.");
    expect(
        Fixture.game("c", "1")
            .header("Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\""),
        java);
    expect(Fixture.game("d", "1").file("New.class", fromTheFuture), java);

    assertAllAreRejected(start());
  }

  @Test
  void whatIsNoPluginIsRefusedWithTheReason() {
    expect(Fixture.plainJar(), "plain jar");
    expect(Fixture.bundle("test.hollow", "1"), "offers no game, theme or library");
    expect(
        Fixture.game("bomb", "1").file("zeros", new byte[20 << 20]),
        "would unpack to more than 16 MB");
    expect(Fixture.game("slip", "1").file("../../outside", "x"), "leads outside");
    expect(Fixture.game("version", "one"), "should look like 1.2.3");
    expect(Fixture.game("manifest", "1").imports("parlour.api"), "manifest is faulty");
    expect(Fixture.theme("code", "1").file("Sly.class", "x"), "holds code");
    expect(
        Fixture.theme("json", "1").file("theme.json", "{\"format\" 1}"),
        "not valid JSON near line 1");
    expected.put(Fixture.write(plugin("empty.jar"), new byte[0]), "The file is empty.");
    expected.put(drop("tally.jar.old", Fixture.tally("1")), "not a .jar file");

    assertAllAreRejected(start());
  }

  @Test
  void whatWouldTakeOverTheApiOrTheHostIsRefused() {
    expect(
        Fixture.bundle("test.api", "1").header("Export-Package", "parlour.api;version=1.9"),
        "exports the package parlour.api");
    expect(
        Fixture.bundle("test.osgi", "1")
            .header("Export-Package", "a.b;uses:=\"c,d\",x;org.osgi.framework"),
        "exports the package org.osgi.framework");
    expect(Fixture.library("javax.xml.stream", "9"), "belongs to Parlour");
    expect(
        Fixture.game("host", "9").header("Bundle-SymbolicName", "parlour.host.core"),
        "belongs to Parlour");
    expect(Fixture.game("fragment", "1").header("Fragment-Host", "parlour.host.core"), "fragment");
    expect(
        Fixture.library("test.extension", "1")
            .header("Fragment-Host", "system.bundle;extension:=framework"),
        "fragment");
    expect(
        Fixture.game("exports", "1").header("Export-Package", "parlour.fixture"),
        "remove Export-Package");
    expect(
        Fixture.game("activator", "1").header("Bundle-Activator", "parlour.fixture.Tally"),
        "Bundle-Activator");
    expect(Fixture.game("eager", "1").component("immediate=\"true\""), "is immediate");
    expect(
        Fixture.game("nosy", "1").imports("parlour.host.core.plugin"),
        "not part of the Parlour API");
    Session host = start();

    assertAllAreRejected(host);
    drop("tally.jar", Fixture.tally("1.0.0"));
    assertThat(host.play("tally", 1).view().turn()).isEqualTo(1);
  }

  @Test
  void anIdStaysWithThePluginThatHadItFirst() throws IOException {
    Path first = drop("z.jar", Fixture.tally("1.0.0"));
    Session host = start();
    Path second = drop("a.jar", Fixture.game("usurper", "9.0.0").plan("id", "tally"));
    String refusal = "rejected: The id \"tally\" is already taken by test.tally.";
    assertThat(host.verdict(second)).isEqualTo(refusal);

    Files.setLastModifiedTime(second, FileTime.fromMillis(0));
    Session next = restart(host);
    assertThat(next.verdict(second)).isEqualTo(refusal);

    Files.delete(first);
    assertThat(next.version()).isEqualTo("9.0.0");
  }

  private void expect(Fixture fixture, String reason) {
    expected.put(drop(expected.size() + ".jar", fixture), reason);
  }

  private void assertAllAreRejected(Session host) {
    expected.forEach(
        (file, reason) -> assertThat(host.verdict(file)).startsWith("rejected: ").contains(reason));
    assertThat(host.games.all()).isEmpty();
  }
}
