package parlour.host.authoring.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.host.authoring.Samples.BLUE;
import static parlour.host.authoring.Samples.RED;
import static parlour.host.authoring.Samples.disc;
import static parlour.host.authoring.Samples.json;
import static parlour.host.authoring.Samples.svg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.art.ThemeFinding;
import parlour.host.authoring.Samples;
import parlour.host.base.profile.Profile;

class ThemeAuthoringServiceTest {
  @TempDir Path folder;
  private final ThemeAuthoringService service =
      new ThemeAuthoringService(
          new Profile(Path.of("absent"), Path.of("absent")), Samples::shipped, List::of);

  private List<ThemeFinding> check(String members, byte[] a, byte[] b) throws IOException {
    byte[] json = json("{'format': 1, " + members + "}");
    return service.check(Samples.write(folder, Map.of("theme.json", json, "a.svg", a, "b.svg", b)));
  }

  private List<ThemeFinding> checkPieces(byte[] a, byte[] b) throws IOException {
    return check("'pieces': ['a.svg', 'b.svg']", a, b);
  }

  @ParameterizedTest
  @MethodSource("parlour.host.authoring.Samples#shippedThemes")
  void aShippedThemePasses(Path theme) {
    assertThat(service.check(theme))
        .filteredOn(finding -> !finding.isNote() || !finding.key().startsWith("games."))
        .isEmpty();
  }

  @Test
  void aNewThemePassesAndIsNeverWrittenOver() {
    Path theme = folder.resolve("Blue Sky");
    service.createStarter(theme);

    assertThat(theme.resolve("theme.json")).content(UTF_8).contains("\"Blue Sky\"");
    assertThat(service.check(theme.resolve("theme.json"))).isEmpty();
    assertThatThrownBy(() -> service.createStarter(theme)).hasMessageContaining("not empty");
  }

  @Test
  void theHostsOwnShapesPass() throws IOException {
    assertThat(check("'pieces': [" + "{},".repeat(36) + "]", disc(RED), disc(RED)))
        .allMatch(ThemeFinding::isNote);
  }

  @Test
  void piecesThatDifferOnlyInHueAreNamed() throws IOException {
    assertThat(checkPieces(disc(0xFFD04030), disc(0xFF508020)))
        .singleElement()
        .asString()
        .contains("b.svg, at pieces[1]", "like a.svg in greyscale and under deuteranopia");
    assertThat(checkPieces(disc(0xFFD04030), disc(0xFF4070F0)))
        .singleElement()
        .asString()
        .contains("in greyscale.");
  }

  @Test
  void anotherOutlineOrBrightnessIsEnough() throws IOException {
    assertThat(checkPieces(disc(RED), svg("<path d='M5 0L10 10H0Z' fill='red'/>"))).isEmpty();
    assertThat(checkPieces(disc(0xFF600000), disc(0xFFFF9090))).isEmpty();
  }

  @Test
  void aPictureThatIsBrokenBlankOrLinkedIsNamed() throws IOException {
    assertThat(checkPieces(svg("<g>"), svg("")))
        .map(ThemeFinding::toString)
        .satisfiesExactly(
            broken -> assertThat(broken).contains("a.svg, at pieces[0]", "XML is broken"),
            blank -> assertThat(blank).contains("b.svg, at pieces[1]", "nothing to see"));
    assertThat(check("'pieces': ['a.svg', 'b.svg']", svg("<image href='b.svg'/>"), disc(RED)))
        .singleElement()
        .asString()
        .contains("Embed");
  }

  @Test
  void aLoudBackdropAndAnUnplayableSoundAreNamed() throws IOException {
    assertThat(check("'backdrop': 'a.svg', 'sounds': {'win': 'b.svg'}", disc(BLUE), disc(RED)))
        .extracting(ThemeFinding::key)
        .containsExactly("sounds.win", "backdrop");
  }

  @Test
  void picturesAreCheckedUnderTheirOwnNames() throws IOException {
    Samples.write(
        folder,
        Map.of("red.svg", disc(RED), "ruby.svg", disc(0xFFF80008), "x.heic", json("....ftypheic")));

    assertThat(service.check(folder))
        .extracting(ThemeFinding::file)
        .containsExactly("x.heic", "ruby.svg");
  }

  @Test
  void aGamesProjectIsNotTakenForPictures() throws IOException {
    assertThat(service.holdsTheme(Samples.write(folder, Map.of("art/mine.svg", disc(RED)))))
        .isTrue();
    assertThat(service.holdsTheme(Samples.write(folder, Map.of("Mines.java", json(""))))).isFalse();
  }
}
