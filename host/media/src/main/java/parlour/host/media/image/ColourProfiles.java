package parlour.host.media.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.png.PngProcessingException;
import com.drew.lang.SequentialByteArrayReader;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import parlour.host.media.colour.Colours;

/** Gives decoded pictures the colours that a browser shows, where ImageIO does not. */
final class ColourProfiles {
  private static final int MAX_PROFILE_BYTES = 4 << 20;

  private ColourProfiles() {}

  /** The RGB profile in a PNG file, which ImageIO ignores. So is a damaged one here. */
  static Optional<ICC_Profile> ofPng(byte[] file) {
    try {
      for (PngChunk chunk :
          new PngChunkReader()
              .extract(new SequentialByteArrayReader(file), Set.of(PngChunkType.iCCP))) {
        byte[] content = chunk.getBytes();
        int start = new String(content, ISO_8859_1).indexOf(0) + 2;
        try (InputStream in =
            new InflaterInputStream(
                new ByteArrayInputStream(content, start, content.length - start))) {
          return Optional.of(ICC_Profile.getInstance(in.readNBytes(MAX_PROFILE_BYTES)))
              .filter(profile -> profile.getColorSpaceType() == ColorSpace.TYPE_RGB);
        }
      }
      return Optional.empty();
    } catch (IOException | PngProcessingException | RuntimeException damaged) {
      return Optional.empty();
    }
  }

  static ArgbRaster toSrgb(BufferedImage image, Optional<ICC_Profile> profile) {
    ColorModel model = image.getColorModel();
    // Java takes grey for linear light, and so shows it far too bright.
    if (model.getColorSpace().getType() == ColorSpace.TYPE_GRAY
        && model.getTransferType() != DataBuffer.TYPE_FLOAT) {
      return grey(image.getRaster(), model);
    }
    ArgbRaster raster = Java2D.raster(image);
    profile.ifPresent(source -> convert(raster, source));
    return raster;
  }

  private static ArgbRaster grey(Raster samples, ColorModel model) {
    ArgbRaster raster = new ArgbRaster(samples.getWidth(), samples.getHeight());
    double scale = 255 / (Math.pow(2, model.getComponentSize(0)) - 1);
    for (int y = 0; y < raster.height(); y++) {
      for (int x = 0; x < raster.width(); x++) {
        double level = scale * samples.getSample(x, y, 0);
        int colour =
            Colours.argb(
                model.hasAlpha() ? scale * samples.getSample(x, y, 1) : 255, level, level, level);
        raster.blendRow(x, x + 1, y, colour);
      }
    }
    return raster;
  }

  private static void convert(ArgbRaster raster, ICC_Profile source) {
    int width = raster.width();
    WritableRaster samples =
        Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, raster.height(), 3, null);
    int[] rgb = new int[3];
    for (int at = 0; at < raster.pixels().length; at++) {
      int colour = raster.colour(at % width, at / width);
      rgb[0] = Colours.red(colour);
      rgb[1] = Colours.green(colour);
      rgb[2] = Colours.blue(colour);
      samples.setPixel(at % width, at / width, rgb);
    }
    new ColorConvertOp(
            new ICC_Profile[] {source, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null)
        .filter(samples, samples);
    for (int at = 0; at < raster.pixels().length; at++) {
      samples.getPixel(at % width, at / width, rgb);
      raster.pixels()[at] =
          ArgbRaster.premultiplied(
              Colours.argb(Colours.alpha(raster.pixels()[at]), rgb[0], rgb[1], rgb[2]));
    }
  }
}
