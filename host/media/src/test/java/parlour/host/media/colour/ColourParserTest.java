package parlour.host.media.colour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.host.media.Samples;

class ColourParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Navy                           | FF000080
      transparent                    | 00000000
      e8a020                         | FFE8A020
      rgba(255, 0, 0, .5)            | 80FF0000
      rgb(100% 0% 0% / 50%)          | 80FF0000
      hsl(220, 40%, 20%)             | FF1F2C47
      hsl(0.5turn 100% 50%)          | FF00FFFF
      hwb(120 20% 20%)               | FF33CC33
      lab(54.29 80.81 69.89)         | FFFF0000
      oklch(45.2% 0.3132 264.05)     | FF0000FF
      color(display-p3 0.5 0.5 0.5)  | FF808080
      """)
  void cssColoursAreRead(String written, String argb) {
    int colour = ColourParser.parse(written).orElseThrow();
    assertThat(Colours.alpha(colour)).isEqualTo(Colours.alpha(HexFormat.fromHexDigits(argb)));
    assertThat(Colours.distance(colour, HexFormat.fromHexDigits(argb))).isLessThan(0.005);
  }

  @Test
  void whatIsNoColourIsRefusedHoweverItIsPadded() {
    assertThat(
            Stream.of(
                "",
                "blackish",
                "rgb(1, 2)",
                "hsl(a, b, c)",
                "url(#a)",
                "rgb(1," + " ".repeat(100_000) + "2,3)"))
        .allMatch(text -> ColourParser.parse(text).isEmpty());
  }

  @Test
  void aGarbledColourIsReadOrRefused() {
    Dice dice = Dice.of(5);
    for (int trial = 0; trial < 500 * Integer.getInteger("fuzz", 1); trial++) {
      String text =
          new String(
              Samples.garbled(
                  dice.pick(List.of("oklch(45% 0.31 264deg / .5)", "color(srgb 1e2 .5 none)"))
                      .getBytes(UTF_8),
                  dice),
              UTF_8);
      assertThat(catchThrowable(() -> ColourParser.parse(text))).as(text).isNull();
    }
  }
}
