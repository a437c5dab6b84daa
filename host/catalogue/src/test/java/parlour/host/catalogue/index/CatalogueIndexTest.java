package parlour.host.catalogue.index;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.base.text.Language;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.PluginRequirement;

class CatalogueIndexTest {
  private static final URI BASE = URI.create("https://games.example/a/index.xml");
  private static final String HASH = "AB".repeat(32);
  private static final String XML =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <repo:repository xmlns:repo="http://www.osgi.org/xmlns/repository/v1.0.0" name="Games">
        <resource>
          <capability namespace="osgi.identity">
            <attribute name="osgi.identity" value="acme.go"/>
            <attribute name="version" type="Version" value="1.2"/>
            <attribute name="description" value="Stones &amp; liberties"/>
          </capability>
          <capability namespace="osgi.content">
            <attribute name="osgi.content" value="%s"/>
            <attribute name="url" value="jars/go.jar"/>
            <attribute name="size" type="Long" value="1234"/>
          </capability>
          <capability namespace="parlour.plugin">
            <attribute name="name.en" value="Go"/>
            <attribute name="name.zh" value="围棋"/>
          </capability>
          <requirement namespace="osgi.wiring.package">
            <directive name="filter" value="(&amp;(osgi.wiring.package=acme.grid)(version&gt;=1.0.0))"/>
          </requirement>
          <requirement namespace="osgi.wiring.package">
            <directive name="filter" value="(osgi.wiring.package=acme.extra)"/>
            <directive name="resolution" value="optional"/>
          </requirement>
        </resource>
      </repo:repository>
      """
          .formatted(HASH);

  @Test
  void aStandardIndexIsRead() {
    IndexEntry go = read(XML).entries().get(0);

    assertThat(List.of(go.info().id(), go.info().kind(), go.info().version(), go.size()))
        .containsExactly("go", PluginKind.GAME, "1.2.0", 1234L);
    assertThat(go.info().sha256()).isEqualTo("ab".repeat(32));
    assertThat(go.info().name().in(Language.CHINESE)).isEqualTo("围棋");
    assertThat(go.about()).hasToString("Stones & liberties");
    assertThat(go.sources().get(0).address()).hasToString("https://games.example/a/jars/go.jar");
    assertThat(go.requirements()).extracting(PluginRequirement::name).containsExactly("acme.grid");
  }

  @Test
  void howItWasSavedMakesNoDifference() throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(XML.getBytes(UTF_8));
    }

    assertThat(
            List.of(
                zipped.toByteArray(),
                XML.getBytes(UTF_16),
                ("\uFEFF\n" + XML).replace("\n", "\r\n").getBytes(UTF_8)))
        .allSatisfy(
            saved ->
                assertThat(CatalogueIndex.read("index", List.of(BASE), saved))
                    .isEqualTo(read(XML)));
  }

  @Test
  void anEntryWithoutAGoodHashIsLeftOutAndNamed() {
    CatalogueIndex index = read(XML.replace(HASH, "1234"));

    assertThat(index.entries()).isEmpty();
    assertThat(index.problems()).singleElement().asString().contains("Entry 1", "SHA-256");
  }

  @Test
  void anUnusableContentIsPassedOverForTheNext() {
    String first =
        "<capability namespace='osgi.content'><attribute name='url' value='mvn:acme/go'/></capability>";

    assertThat(read(XML.replace("<resource>", "<resource>" + first)).entries().get(0).sources())
        .isEqualTo(read(XML).entries().get(0).sources());
  }

  @ParameterizedTest
  @ValueSource(strings = {"jars/", "(&amp;"})
  void paddingIsRefusedByItsLength(String after) {
    CatalogueIndex index = read(XML.replace(after, after + "( ".repeat(500_000)));

    assertThat(index.entries()).isEmpty();
    assertThat(index.problems()).singleElement().asString().hasSizeLessThan(200);
  }

  @Test
  void whatIsNoCatalogueIsRefused() {
    assertThatThrownBy(() -> read("<!DOCTYPE r [<!ENTITY a 'b'>]><repository name='&a;'/>"))
        .hasMessageContaining("DOCTYPE");
    assertThatThrownBy(() -> read("<html/>")).hasMessageContaining("not a catalogue");
    assertThatThrownBy(() -> read("<repository>\n<resource>\n</repository>"))
        .hasMessageContaining("line 3");
    assertThatThrownBy(() -> read("<repository>".repeat(50_000)))
        .hasMessageContaining("not valid XML");
  }

  @Test
  void aMangledIndexIsReadOrRefusedAndNothingElse() {
    Random random = new Random(1);
    String soup = "<>&\"'/=!?[]():;*\\.-#%09 \0\uffff\ud800";
    int offered = 0;
    for (int run = 0; run < 400 * Integer.getInteger("fuzz", 1); run++) {
      StringBuilder xml = new StringBuilder(XML);
      for (int edit = random.nextInt(3); edit >= 0; edit--) {
        int at = random.nextInt(xml.length());
        int from = random.nextInt(XML.length() - 40);
        String with =
            random.nextInt(4) == 0
                ? XML.substring(from, from + random.nextInt(40))
                : "" + soup.charAt(random.nextInt(soup.length()));
        xml.replace(at, at + random.nextInt(4), with);
      }
      try {
        List<IndexEntry> entries = read(xml.toString()).entries();
        HostCapabilities host = new HostCapabilities(List.of());
        CatalogueResolver resolver = new CatalogueResolver(entries, host::satisfies);
        entries.forEach(
            each ->
                resolver
                    .withLibraries(each)
                    .forEach(one -> one.requirements().forEach(host::explain)));
        offered += resolver.offers(List.of()).size();
      } catch (UserFacingException error) {
        assertThat(error).hasMessageStartingWith("index ");
      }
    }
    assertThat(offered).isPositive();
  }

  private static CatalogueIndex read(String xml) {
    return CatalogueIndex.read("index", List.of(BASE), xml.getBytes(UTF_8));
  }
}
