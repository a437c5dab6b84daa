package parlour.host.media.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static parlour.host.media.Samples.BLUE;
import static parlour.host.media.Samples.GREEN;
import static parlour.host.media.Samples.RED;
import static parlour.host.media.Samples.disc;
import static parlour.host.media.Samples.json;
import static parlour.host.media.Samples.photo;
import static parlour.host.media.Samples.svg;

import java.io.IOException;
import java.util.Base64;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.MediaLimits;
import parlour.host.media.Samples;

class SvgImageTest {
  private static final String SQUARE = "<rect class='a b' id='r' width='10' height='10'/>";

  private static DecodedImage read(byte[] file) {
    return DecodedImage.read(file, BLUE, 1024);
  }

  private static int middle(DecodedImage image) {
    return image.fitted(10, 10).colour(5, 5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rect{fill:red}@media (prefers-color-scheme:dark){rect{fill:#fff}}",
        "@media screen{rect{fill:red}}",
        ":root{--a:red;--c:var(--a)}rect{fill:var(--c)}",
        "rect{fill:var(--none, hsl(0, 100%, 50%))}",
        "rect{fill:#f00;fill:color(display-p3 0 1 0)}",
        "rect{fill:red;fill:nonsense}",
        "@import url(a.css);@font-face{font-family:a}/* } */svg g>.a.b{fill:red}.a{fill:blue}",
        "#r{fill:blue}[width]{fill:red!important}a:hover{fill:blue}",
        "rect{fill:url(#gone) red}"
      })
  void stylesAreAppliedAsABrowserDoes(String css) {
    DecodedImage image = read(svg("<style>" + css + "</style><g>" + SQUARE + "</g>"));
    assertThat(middle(image)).isEqualTo(RED);
    assertThat(image.omissions()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<symbol id='s' viewBox='-5 -5 10 10'><circle r='4' fill='red'/></symbol><use href='#s' x='-5' y='-5' width='10' height='10' transform='matrix(1 0 0 -1 5 5)'/>",
        "<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></symbol><use href='#s' fill='red'/>",
        "<pattern id='a' patternUnits='userSpaceOnUse' width='2' height='2'><rect width='1' height='2' fill='red'/></pattern><pattern id='b' href='#a' patternTransform='scale(9)'/><rect width='10' height='10' fill='url(#b)'/>",
        "<rect width='10' height='10' fill='red'/><clipPath id='c'><path clip-rule='evenodd' d='M0 0h10v10H0zM3 3h5v5H3z'/></clipPath><rect width='10' height='10' clip-path='url(#c)'/>",
        "<rect width='3' height='3' fill='red' style='transform:translate(4px, 4px)'/>"
      })
  void symbolsPatternsClipsAndTransformsAreDrawnInTheirPlace(String shapes) {
    assertThat(middle(read(svg(shapes)))).isEqualTo(RED);
  }

  @Test
  void anSvgWithinAnSvgIsDrawnButNotOneWithinThat() {
    UnaryOperator<byte[]> embed =
        file ->
            svg(
                "<image width='10' height='10' href='data:image/svg+xml;base64,"
                    + Base64.getEncoder().encodeToString(file)
                    + "'/>");
    assertThat(middle(read(embed.apply(disc(RED))))).isEqualTo(RED);
    assertThat(read(embed.apply(embed.apply(disc(RED)))).omissions())
        .singleElement()
        .asString()
        .contains("one level deep");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mix-blend-mode: multiply", "filter: blur(2px)"})
  void anEffectThatCannotBeDrawnIsNamed(String style) {
    assertThat(read(svg("<g style='" + style + "'>" + SQUARE + "</g>")).omissions())
        .singleElement()
        .asString()
        .contains(style);
  }

  @Test
  void whatIllustratorAndInkscapeSaveIsDrawn() throws IOException {
    String wrapped = Base64.getMimeEncoder().encodeToString(photo(RED)).replace("\r\n", "&#10;");
    assertThat(
            Stream.of(
                svg(
                    "<switch><foreignObject requiredExtensions='ai'/><g fill='red'>"
                        + SQUARE
                        + "</g>"
                        + SQUARE
                        + "</switch>"),
                svg("<image width='10' height='10' href='data:image/png;base64," + wrapped + "'/>"),
                Samples.gzip(disc(RED))))
        .allMatch(file -> middle(read(file)) == RED && read(file).omissions().isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <rect fill='color-mix(in srgb, red, blue)'/>        | color-mix
      <style>g + rect{fill:red}</style>                   | g + rect
      <filter><feMorphology/></filter>                    | feMorphology
      <flowRoot><flowPara>Hi</flowPara></flowRoot>        | flowRoot
      <image href='data:image/png;base64,AAAA'/>          | inside it
      """)
  void whatCannotBeDrawnIsNamed(String shapes, String named) {
    assertThat(read(svg(shapes)).omissions()).singleElement().asString().contains(named);
  }

  @Test
  void aSpeckOnAPageIsTrimmed() {
    ArgbRaster drawn =
        read(svg("<rect x='1' y='2' width='.2' height='.1' fill='red'/>"))
            .select(PictureRef.of("a").withTrim(true))
            .fitted(40, 40)
            .trimmed();
    assertThat(drawn.width()).isBetween(37, 40);
    assertThat(drawn.height()).isBetween(18, 22);
  }

  @Test
  void anElementIsDrawnAloneWithWhatItInheritsAndRefersTo() {
    DecodedImage file =
        read(
            svg(
                "<symbol id='s' viewBox='0 0 900 900'><rect width='900' height='900' fill='lime'/></symbol>"
                    + SQUARE
                    + "<g fill='red' display='none'><use id='off-page' href='#r' x='-14'/></g>"));
    assertThat(middle(file.select(PictureRef.of("a").withElement("off-page")))).isEqualTo(RED);
    assertThat(middle(file.select(PictureRef.of("a").withElement("s")))).isEqualTo(GREEN);
    assertThatThrownBy(() -> file.select(PictureRef.of("a").withElement("x")))
        .hasMessageContaining("no element");
  }

  @Test
  void aPackedFileStaysUnderTheLimits() throws IOException {
    byte[] padded = Samples.gzip(svg(" ".repeat(MediaLimits.SVG_MB << 20)));
    byte[] deep = Samples.gzip(svg("<g>".repeat(10_000) + "</g>".repeat(10_000)));
    byte[] styled =
        svg("<style>" + "g g{fill:red}".repeat(3000) + "</style>" + "<g/>".repeat(3000));
    assertThatThrownBy(() -> read(padded)).hasMessageContaining("limit of 8 MB");
    assertThatThrownBy(() -> read(deep)).hasMessageContaining("limit of 64");
    assertThatThrownBy(() -> read(styled)).hasMessageContaining("too large");
  }

  @Test
  void aGarbledStyleSheetIsDrawnOrRefused() {
    Dice dice = Dice.of(6);
    byte[] css =
        json("@media screen{:root{--c:#f00}g>.a,[id=r]{fill:var(--c,url(#a) red)!important}}/**/");
    for (int trial = 0; trial < 100 * Integer.getInteger("fuzz", 1); trial++) {
      byte[] file =
          svg(
              "<style>"
                  + new String(Samples.garbled(css, dice), UTF_8)
                  + "</style><g>"
                  + SQUARE
                  + "</g>");
      Throwable thrown = catchThrowable(() -> middle(read(file)));
      assertThat(thrown == null || thrown instanceof UserFacingException).as("%s", thrown).isTrue();
    }
  }
}
