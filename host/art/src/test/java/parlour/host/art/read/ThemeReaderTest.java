package parlour.host.art.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static parlour.host.art.Samples.GREEN;
import static parlour.host.art.Samples.RED;
import static parlour.host.art.Samples.disc;
import static parlour.host.art.Samples.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Look;
import parlour.api.Surface;
import parlour.host.art.Palette;
import parlour.host.art.Samples;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.ThemeDesign;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.PictureRef;

class ThemeReaderTest {
  private static final Map<String, byte[]> FILES =
      Map.of("fruit/apple.svg", disc(RED), "leaf.svg", disc(GREEN), "pick.wav", new byte[] {1, 2});

  static String sample() throws IOException {
    try (InputStream in = ThemeReaderTest.class.getResourceAsStream("format-1/theme.json")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static ParsedTheme read(String text) {
    return Samples.read(json(text), FILES);
  }

  @Test
  void theFirstFormatEnlargesPixelArtSmoothlyAsItDid() {
    for (int format : new int[] {1, 2}) {
      assertThat(
              Samples.read(
                      json("{'format': " + format + ", 'pieces': ['a.png']}"),
                      Map.of("a.png", new byte[1]))
                  .pictures()
                  .keySet())
          .extracting(PictureRef::scaling)
          .containsExactly(format == 1 ? PictureRef.Scaling.SMOOTH : PictureRef.Scaling.AUTO);
    }
  }

  @Test
  void formatOneIsStillRead() throws IOException {
    ParsedTheme parsedTheme = read(sample());
    Theme theme = parsedTheme.theme();
    ThemeDesign design = theme.design();

    assertThat(parsedTheme.findings()).isEmpty();
    assertThat(parsedTheme.id()).contains("orchard");
    assertThat(parsedTheme.version()).contains("1.2.0");
    assertThat(theme.name().in(Language.CHINESE)).isEqualTo("果园");
    assertThat(theme.palette().accent()).isEqualTo(0xFFA8321E);
    assertThat(design.sounds())
        .containsEntry("pick", "pick.wav")
        .containsEntry("win", ThemeDesign.SILENCE);
    assertThat(theme.sound("win")).isEmpty();
    assertThat(design.corner()).isEqualTo(0.25);
    assertThat(design.surface("2048", Surface.CELL).fill()).contains(0x66FFFFFF);
    assertThat(design.ranks("2048").get(1).portrait().map(PictureRef::path))
        .contains("fruit/apple.svg");
  }

  @Test
  void aGamesEntryComesBeforeTheRole() throws IOException {
    ThemeDesign design = read(sample()).theme().design();

    assertThat(design.surface("match3", Surface.BOARD).fill()).contains(0xFF6E9450);
    assertThat(design.surface("match3", Surface.TRAY).fill()).contains(0xFF8A6A44);
    assertThat(design.art("match3", "lamp").map(PictureRef::path)).contains("fruit/apple.svg");
    assertThat(design.art("2048", "lamp").map(PictureRef::path)).contains("leaf.svg");
    assertThat(design.piece("match3", 0).orElseThrow().picture().map(PictureRef::path))
        .contains("leaf.svg");
    assertThat(design.piece("match3", 1)).as("the general list has a leaf there too").isEmpty();
  }

  @Test
  void aPieceIsCalledByItsNameOrElseItsNumber() throws IOException {
    Theme theme = read(sample()).theme();
    Message within = Message.plain("");

    assertThat(theme.name("2048", Surface.TILE.with(Look.piece(0)), within)).hasToString("apple");
    assertThat(theme.name("2048", Look.piece(1), within)).hasToString("piece 2");
  }

  @Test
  void everyWayOfSavingItReadsTheSame() throws IOException {
    String clean = sample();
    Theme expected = read(clean).theme();
    List<byte[]> saved =
        List.of(
            ("\uFEFF" + clean).getBytes(UTF_8),
            clean.getBytes(UTF_16),
            ("\uFEFF" + clean).getBytes(UTF_16LE),
            clean.getBytes(Charset.forName("GBK")),
            json(clean.replace("\n", "\r\n")),
            json("// mine\n" + clean.replace("0.25,", "0.25, /* round */")),
            json(clean.replace("\"pick.wav\"", "\"pick.wav\",")),
            json(clean.replace("#FFFFFF\"", "#fff\"").replace("#A8321E", "rgb(168, 50, 30)")),
            json(clean.replace("fruit/apple", "Fruit\\\\APPLE").replace("leaf", "./leaf")),
            json(clean.replace("fruit/apple", ".\\fruit\\apple")),
            json(clean.replace("colour", "Color").replace("tile-back", "tile_back")),
            json(clean.replace("0.25", "'0.25'").replace("\"zh\"", "'zh-CN'")));

    for (byte[] file : saved) {
      ParsedTheme parsedTheme = Samples.read(file, FILES);
      assertThat(parsedTheme.findings()).isEmpty();
      assertThat(parsedTheme.theme().design()).isEqualTo(expected.design());
      assertThat(parsedTheme.theme().palette()).isEqualTo(expected.palette());
      assertThat(parsedTheme.theme().name()).isEqualTo(expected.name());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'peices': [] | peices | Did you mean "pieces"?
          'palette': {'shiny': 1} | palette.shiny | Use one of: background, panel
          'palette': {'text': 'blackish'} | palette.text | "blackish" is not a colour
          'palette': {'text': '#CCC'} | palette.text | needs 4.5:1. Try #
          'palette': {'background': '#000', 'panel': '#FFF'} | palette.panel | both light or both dark
          'ranks': [{'fill': '#FF0', 'text': '#FFF'}] | ranks[0].text | needs 3.0:1
          'corner': 14 | corner | from 0 to 0.5
          'surfaces': [] | surfaces | not an object
          'id': 'My Cats' | id | not an id
          'pieces': ['leaf.svg', 'aple.png'] | pieces[1] | Did you mean "fruit/apple.svg"?
          'pieces': [{'picture': 'zebra.svg'}] | pieces[0].picture | There is no file "zebra.svg"
          'pieces': ['leaf.svg', 'LEAF.svg'] | pieces[1] | already shows leaf.svg
          'backdrop': '../leaf.svg' | backdrop | outside the theme
          'backdrop': 'C:/leaf.svg' | backdrop | outside the theme
          """)
  void aMistakeIsForgivenAndNamedWithItsCure(String member, String key, String advice) {
    List<ThemeFinding> findings = read("{'format': 1, " + member + "}").findings();

    assertThat(findings).extracting(ThemeFinding::key).containsExactly(key);
    assertThat(findings.get(0).toString()).contains("theme.json", advice);
  }

  @Test
  void aMissingPictureLeavesTheOtherKindsInPlace() {
    ThemeDesign design = read("{'format': 1, 'pieces': ['gone.svg', 'leaf.svg']}").theme().design();

    assertThat(design.pieces(""))
        .extracting(piece -> piece.picture().map(PictureRef::path))
        .containsExactly(Optional.empty(), Optional.of("leaf.svg"));
  }

  @Test
  void aLaterFormatIsRefused() {
    assertThatThrownBy(() -> read("{'format': 3}")).hasMessageContaining("Update Parlour");
  }

  @Test
  void aNameStaysOneLineOfText() {
    Theme theme = read("{'format': 1, 'name': '{0} <b>\\n*/ }'}").theme();

    assertThat(theme.name()).hasToString("{0} <b> */ }");
  }

  @Test
  void anyColoursAtAllGiveAPaletteThatCanBeRead() {
    Dice dice = Dice.of(1);
    for (int trial = 0; trial < 300; trial++) {
      String colours =
          PaletteReader.KEYS.stream()
              .filter(key -> dice.below(2) == 0)
              .map(key -> "'" + key + "': '" + Palette.css((int) dice.bits()) + "'")
              .collect(Collectors.joining(","));
      Palette palette = read("{'format': 1, 'palette': {" + colours + "}}").theme().palette();

      assertThat(
              List.of(
                  Colours.contrast(palette.text(), palette.background()),
                  Colours.contrast(palette.text(), palette.panel()),
                  Colours.contrast(palette.muted(), palette.background()),
                  Colours.contrast(palette.muted(), palette.panel()),
                  Colours.contrast(palette.accent(), palette.panel()),
                  Colours.contrast(palette.onAccent(), palette.accent()),
                  Colours.contrast(palette.good(), palette.panel()),
                  Colours.contrast(palette.bad(), palette.panel())))
          .as(colours)
          .allMatch(contrast -> contrast >= Colours.TEXT_CONTRAST);
    }
  }

  @Test
  void aGarbledFileIsReadOrRefused() throws IOException {
    byte[] clean = json(sample());
    Dice dice = Dice.of(2);
    for (int trial = 0; trial < 400 * Integer.getInteger("fuzz", 1); trial++) {
      Throwable thrown = catchThrowable(() -> Samples.read(Samples.garbled(clean, dice), FILES));
      assertThat(thrown == null || thrown instanceof UserFacingException).as("%s", thrown).isTrue();
    }
  }
}
