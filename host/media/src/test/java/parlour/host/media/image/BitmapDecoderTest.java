package parlour.host.media.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static parlour.host.media.Samples.BLUE;
import static parlour.host.media.Samples.RED;
import static parlour.host.media.Samples.photo;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.Samples;
import parlour.host.media.colour.Colours;

class BitmapDecoderTest {
  private static ArgbRaster decode(byte[] file) {
    return BitmapDecoder.decode(file, 1024).pixels();
  }

  private static byte[] encode(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, format, file);
    return file.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"lossy.webp", "lossless.webp", "cmyk.jpg", "cmyk.tif", "16-bit.tif"})
  void aRedAndBluePictureIsRedAndBlue(String name) throws IOException {
    byte[] file = Samples.resource(getClass(), name);
    assertThat(Colours.distance(decode(file).colour(4, 8), 0xFFD02020)).isLessThan(0.05);
    assertThat(Colours.distance(decode(file).colour(28, 8), 0xFF2040D0)).isLessThan(0.05);
    Dice dice = Dice.of(7);
    for (int trial = 0; trial < 15 * Integer.getInteger("fuzz", 1); trial++) {
      Throwable thrown = catchThrowable(() -> decode(Samples.garbled(file, dice)));
      assertThat(thrown == null || thrown instanceof UserFacingException).as("%s", thrown).isTrue();
    }
  }

  @Test
  void aTiffIsRead() throws IOException {
    assertThat(decode(encode(Java2D.image(ArgbRaster.filled(4, 4, RED)), "tiff")).pixels())
        .containsOnly(RED);
  }

  @Test
  void greyWithAlphaKeepsItsBrightness() throws IOException {
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_GRAY),
            true,
            false,
            Transparency.TRANSLUCENT,
            DataBuffer.TYPE_BYTE);
    WritableRaster samples = model.createCompatibleWritableRaster(2, 1);
    samples.setPixel(0, 0, new int[] {0x40, 255});
    assertThat(decode(encode(new BufferedImage(model, samples, false, null), "png")).pixels())
        .containsExactly(0xFF404040, 0);
  }

  @Test
  void aPngsProfileIsApplied() throws IOException {
    byte[] profile =
        new DeflaterInputStream(
                new ByteArrayInputStream(
                    ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData()))
            .readAllBytes();
    byte[] png = photo(0xFF373737);
    int afterHeader = 33;
    byte[] tagged =
        ByteBuffer.allocate(png.length + profile.length + 15)
            .put(png, 0, afterHeader)
            .putInt(profile.length + 3)
            .put("iCCPa\0\0".getBytes(UTF_8))
            .put(profile)
            .putInt(0)
            .put(png, afterHeader, png.length - afterHeader)
            .array();
    assertThat(Colours.red(decode(tagged).colour(1, 1))).isBetween(125, 131);
  }

  @Test
  void pixelArtIsEnlargedWithHardEdgesUnlessTheThemeSaysSmooth() {
    ArgbRaster art = ArgbRaster.filled(8, 8, RED);
    art.draw(ArgbRaster.filled(3, 3, BLUE), 2, 2);
    Function<PictureRef.Scaling, int[]> enlarged =
        scaling ->
            new BitmapImage(art)
                .select(PictureRef.of("a.png").withScaling(scaling))
                .fitted(50, 50)
                .pixels();
    assertThat(enlarged.apply(PictureRef.Scaling.AUTO)).containsOnly(RED, BLUE);
    assertThat(IntStream.of(enlarged.apply(PictureRef.Scaling.SMOOTH)).distinct())
        .hasSizeGreaterThan(2);
  }
}
