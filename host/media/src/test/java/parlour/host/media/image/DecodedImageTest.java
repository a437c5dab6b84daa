package parlour.host.media.image;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static parlour.host.media.Samples.BLUE;
import static parlour.host.media.Samples.RED;
import static parlour.host.media.Samples.disc;
import static parlour.host.media.Samples.json;
import static parlour.host.media.Samples.photo;
import static parlour.host.media.Samples.svg;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.Samples;
import parlour.host.media.colour.Colours;

class DecodedImageTest {
  private static DecodedImage read(byte[] file) {
    return DecodedImage.read(file, BLUE, 1024);
  }

  private static byte[] encode(int type, int colour, String format) throws IOException {
    BufferedImage image = new BufferedImage(8, 8, type);
    Graphics2D graphics = image.createGraphics();
    graphics.setPaint(Java2D.paint(colour));
    graphics.fillRect(0, 0, 8, 8);
    graphics.dispose();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, format, file);
    return file.toByteArray();
  }

  /**
   * A blue JPEG of 64 by 32 with a red top left quarter, as a camera held some way would save it.
   */
  private static byte[] held(int orientation) {
    ArgbRaster raster = ArgbRaster.filled(64, 32, BLUE);
    raster.draw(ArgbRaster.filled(32, 16, RED), 0, 0);
    byte[] jpeg = Java2D.jpeg(raster);
    byte[] exif =
        HexFormat.of()
            .parseHex(
                "ffe10022457869660000"
                    + "4d4d002a000000080001"
                    + "0112000300000001000"
                    + orientation
                    + "000000000000");
    return ByteBuffer.allocate(jpeg.length + exif.length)
        .put(jpeg, 0, 2)
        .put(exif)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }

  @ParameterizedTest
  @CsvSource({
    "1,2,0,0",
    "2,2,1,0",
    "3,2,1,1",
    "4,2,0,1",
    "5,0.5,0,0",
    "6,0.5,1,0",
    "7,0.5,1,1",
    "8,0.5,0,1"
  })
  void aPhotographIsTurnedUpright(int orientation, double aspect, int redX, int redY) {
    DecodedImage photo = read(held(orientation));

    assertThat(photo.aspect()).isEqualTo(aspect);
    assertThat(Colours.red(photo.stretched(8, 8).colour(1 + 5 * redX, 1 + 5 * redY)))
        .isGreaterThan(220);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
  void aGreyPictureKeepsItsBrightness(String format) throws IOException {
    ArgbRaster raster = read(encode(BufferedImage.TYPE_BYTE_GRAY, 0xFF606060, format)).fitted(4, 4);

    assertThat(Colours.green(raster.colour(2, 2))).isBetween(0x5C, 0x64);
  }

  @Test
  void aHugePhotographIsSubsampledWhileItIsRead() {
    DecodedImage photo =
        DecodedImage.read(Java2D.jpeg(ArgbRaster.filled(600, 400, RED)), BLUE, 100);

    assertThat(photo.memoryBytes()).isEqualTo(4 * 150 * 100);
  }

  @Test
  void fineStripesShrinkToAnEvenGrey() {
    ArgbRaster stripes = ArgbRaster.filled(256, 256, Colours.WHITE);
    for (int y = 0; y < 256; y += 2) {
      stripes.blendRow(0, 256, y, Colours.BLACK);
    }

    assertThat(Colours.red(new BitmapImage(stripes).fitted(9, 9).colour(4, 3))).isBetween(112, 144);
  }

  @Test
  void whatCannotBeReadIsRefusedWithTheReason() {
    byte[] vast = photo(RED);
    ByteBuffer.wrap(vast).putInt(16, 50_000).putInt(20, 50_000);
    byte[] jpeg = held(1);

    assertThatThrownBy(() -> read(vast)).hasMessageContaining("over the limit of 120 million");
    assertThatThrownBy(() -> read(Arrays.copyOf(jpeg, jpeg.length - 20)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> read(json("....ftypheic"))).hasMessageContaining("HEIC");
    assertThatThrownBy(() -> read(json("RIFF....WEBP"))).hasMessageContaining("damaged");
    assertThatThrownBy(() -> read(json("<html/>"))).hasMessageContaining("not an SVG");
    assertThatThrownBy(() -> read(svg("\n\n<g>"))).hasMessageContaining("line 3");
    assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("empty");
  }

  @Test
  void anSvgAsIllustratorSavesItIsDrawn() {
    String saved =
        """
        <?xml version="1.0" encoding="utf-16"?>
        <!DOCTYPE svg SYSTEM "absent.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
        <svg xmlns="&ns_svg;" width="100%" height="100%" viewBox="5 5 20 10">
        <style>.st0{fill:#FF0000;}</style><rect class="st0" x="5" y="5" width="20" height="10"/></svg>
        """;
    ArgbRaster raster = read(saved.getBytes(UTF_16)).fitted(20, 20);

    assertThat(raster.trimmed().pixels()).hasSize(20 * 10).containsOnly(RED);
  }

  @Test
  void anSvgDrawsWhatIsEmbeddedAndFetchesNothing(@TempDir Path folder) throws IOException {
    URI png = Files.write(folder.resolve("red.png"), photo(RED)).toUri();
    URI shapes =
        Files.write(folder.resolve("red.svg"), svg("<rect id='r' width='9' height='9'/>")).toUri();
    URI part =
        Files.write(folder.resolve("part.xml"), json("<rect width='9' height='9'/>")).toUri();
    String image = "<image width='10' height='10' href='%s'/>";
    String data = "data:image/png;base64," + Base64.getEncoder().encodeToString(photo(RED));
    String entity =
        "<!DOCTYPE svg [<!ENTITY part SYSTEM '" + part + "'>]>" + new String(svg("&part;"), UTF_8);

    assertThat(read(svg(image.replace("%s", data))).fitted(10, 10).colour(5, 5)).isEqualTo(RED);
    assertThat(read(svg(image.replace("%s", png.toString()))).fitted(10, 10).pixels())
        .doesNotContain(RED);
    assertThat(read(svg("<use href='" + shapes + "#r'/>")).fitted(10, 10).isBlank()).isTrue();
    assertThat(read(json(entity)).fitted(10, 10).isBlank()).isTrue();
  }

  @Test
  void aGarbledPictureIsDrawnOrRefused() throws IOException {
    Dice dice = Dice.of(3);
    for (byte[] clean :
        List.of(disc(RED), photo(RED), held(6), encode(BufferedImage.TYPE_INT_RGB, RED, "gif"))) {
      for (int trial = 0; trial < 40 * Integer.getInteger("fuzz", 1); trial++) {
        Throwable thrown = catchThrowable(() -> read(Samples.garbled(clean, dice)).fitted(8, 8));
        assertThat(thrown == null || thrown instanceof UserFacingException)
            .as("%s", thrown)
            .isTrue();
      }
    }
  }
}
