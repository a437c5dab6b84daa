package parlour.host.media.image;

import java.util.List;
import parlour.api.Box;
import parlour.host.base.text.Message;

/**
 * A picture with a line around its silhouette, as a sticker has, so that it shows on any ground.
 */
record OutlinedImage(DecodedImage inner, int colour) implements DecodedImage {
  private static final double WIDTH = 0.05;

  @Override
  public DecodedImage part(PictureRef picture) {
    return new OutlinedImage(inner.part(picture), colour);
  }

  @Override
  public List<Message> omissions() {
    return inner.omissions();
  }

  @Override
  public double aspect() {
    return inner.aspect();
  }

  @Override
  public boolean stretches() {
    return inner.stretches();
  }

  @Override
  public boolean isPhoto() {
    return inner.isPhoto();
  }

  @Override
  public long memoryBytes() {
    return inner.memoryBytes();
  }

  @Override
  public void draw(ArgbRaster raster, Box box) {
    double width = WIDTH * Math.min(box.width(), box.height());
    ArgbRaster figure = new ArgbRaster(raster.width(), raster.height());
    inner.draw(figure, isPhoto() ? box : box.inset(width));
    raster.draw(SilhouetteBlur.glow(figure, colour, 1.3 * width, 12, 40), 0, 0);
    raster.draw(figure, 0, 0);
  }
}
