package parlour.host.authoring.make;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.host.art.Palette;
import parlour.host.authoring.edit.DraftFiles;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.BitmapImage;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.ImageFormat;
import parlour.host.media.image.Java2D;
import parlour.host.media.image.PictureRef;

/**
 * Somebody's picture, made small enough for a theme. Nothing of the camera's data, such as the
 * place, is kept; all of the picture is, so that its crop can be moved later.
 *
 * @param origin what its owner calls it
 * @param extension of the file that holds it, with its dot
 * @param parts how to show it, with no path yet: one piece, or each cell of a sheet
 * @param thumbnail of the first part, for comparing and for deriving colours
 * @param detail the pixels of the original; the most for an SVG
 * @param mayBeSheet whether it looks like a sprite sheet
 */
public record ImportedPicture(
    String origin,
    byte[] content,
    String extension,
    List<PictureRef> parts,
    ArgbRaster thumbnail,
    long detail,
    boolean mayBeSheet) {
  static final int THUMBNAIL = 32;

  private static final int PIECE_SIDE = 800;
  private static final int BACKDROP_SIDE = 2560;
  private static final double SAME_COLOUR = 0.06;
  private static final double STRIP_ASPECT = 3;
  private static final PictureRef SUBJECT = PictureRef.of("").withTrim(true);

  /**
   * A picture for a piece.
   *
   * @throws UserFacingException with a clause that says why it cannot be used
   */
  public static ImportedPicture piece(String origin, byte[] file) {
    // Skipping pixels makes for jagged edges, so more detail is read and then averaged.
    DecodedImage image = DecodedImage.read(file, Palette.PLAIN.accent(), 3 * PIECE_SIDE / 2);
    if (!(image instanceof BitmapImage bitmap)) {
      return of(origin, file, image, image, List.of(SUBJECT));
    }
    Optional<SpriteSheets.SheetGrid> grid =
        bitmap.isPhoto() ? Optional.empty() : SpriteSheets.detect(bitmap.pixels());
    if (grid.isPresent()) {
      return of(
          origin,
          file,
          image,
          image,
          SpriteSheets.cells(image, SUBJECT, grid.get().columns(), grid.get().rows()));
    }
    boolean large = Math.min(bitmap.pixels().width(), bitmap.pixels().height()) > PIECE_SIDE;
    BitmapImage kept =
        shrunk(
            large ? bitmap.part(SUBJECT) : bitmap,
            PIECE_SIDE * Math.min(4, Math.max(image.aspect(), 1 / image.aspect())));
    return of(
        origin,
        file,
        image,
        kept,
        List.of(kept.isPhoto() && !kept.isPixelArt() ? framing(kept, file) : SUBJECT));
  }

  /** A picture that is shown as it is: a backdrop, or what replaces a game's art. */
  public static ImportedPicture whole(String origin, byte[] file, boolean backdrop) {
    int side = backdrop ? BACKDROP_SIDE : PIECE_SIDE;
    DecodedImage image = DecodedImage.read(file, Palette.PLAIN.accent(), side * 3 / 4);
    return of(
        origin,
        file,
        image,
        image instanceof BitmapImage bitmap ? shrunk(bitmap, side) : image,
        List.of(PictureRef.of("").withTrim(!backdrop)));
  }

  /** Adds its file to a draft's, and gives its parts there. */
  public List<PictureRef> addTo(DraftFiles files) {
    String path = files.add("pictures/", origin, extension, content);
    return parts.stream().map(part -> part.withPath(path)).toList();
  }

  /** How unlike another it looks, from 0 to 1. */
  double difference(ImportedPicture other) {
    int[] own = solidPart();
    int[] theirs = other.solidPart();
    return IntStream.range(0, own.length)
        .mapToDouble(
            at ->
                Math.max(
                    Colours.distance(own[at], theirs[at]),
                    Math.abs(Colours.alpha(own[at]) - Colours.alpha(theirs[at])) / 255.0))
        .average()
        .orElse(0);
  }

  /** Scaling down leaves a faint fringe, which would make a small copy seem to have a margin. */
  private int[] solidPart() {
    Box solid = thumbnail.boundsOf(pixel -> Colours.alpha(pixel) > 127).orElse(Box.UNIT);
    return new BitmapImage(thumbnail.cropped(solid)).fitted(THUMBNAIL, THUMBNAIL).pixels();
  }

  private static ImportedPicture of(
      String origin,
      byte[] file,
      DecodedImage original,
      DecodedImage kept,
      List<PictureRef> parts) {
    ArgbRaster thumbnail =
        kept.select(parts.get(0).withScaling(PictureRef.Scaling.SMOOTH))
            .fitted(THUMBNAIL, THUMBNAIL);
    if (thumbnail.isBlank()) {
      throw kept.omissions().isEmpty()
          ? ThemeBundler.TEXTS.error("picture.blank")
          : ThemeBundler.TEXTS.error("picture.omitted", kept.omissions().get(0));
    } else if (!(kept instanceof BitmapImage bitmap && original instanceof BitmapImage whole)) {
      return new ImportedPicture(
          origin,
          file,
          ImageFormat.isPacked(file) ? ".svgz" : ".svg",
          parts,
          thumbnail,
          Long.MAX_VALUE,
          isStrip(kept));
    } else {
      boolean lossy =
          bitmap.isPhoto()
              && (ImageFormat.of(file) == ImageFormat.JPEG
                  || bitmap.pixels().pixels().length > 512 * 512);
      return new ImportedPicture(
          origin,
          lossy ? Java2D.jpeg(bitmap.pixels()) : Java2D.png(bitmap.pixels()),
          lossy ? ".jpg" : ".png",
          parts,
          thumbnail,
          whole.pixels().pixels().length,
          (isStrip(whole) && !parts.get(0).whole())
              || SpriteSheets.looksLikeSheet(bitmap.pixels()));
    }
  }

  private static boolean isStrip(DecodedImage image) {
    return Math.max(image.aspect(), 1 / image.aspect()) >= STRIP_ASPECT;
  }

  /** A logo on a plain ground is shown whole, without its margin; a photograph is cut square. */
  private static PictureRef framing(BitmapImage photo, byte[] file) {
    ArgbRaster pixels = photo.pixels();
    int ground = pixels.colour(0, 0);
    IntPredicate differs = colour -> Colours.distance(colour, ground) > SAME_COLOUR;
    long onEdge =
        IntStream.range(0, 100)
            .flatMap(
                step -> {
                  int x = step * pixels.width() / 100;
                  int y = step * pixels.height() / 100;
                  return IntStream.of(
                      pixels.colour(x, 0),
                      pixels.colour(x, pixels.height() - 1),
                      pixels.colour(0, y),
                      pixels.colour(pixels.width() - 1, y));
                })
            .filter(differs)
            .count();
    boolean white = Colours.luminance(ground) > 0.9;
    boolean drawn = ImageFormat.of(file) != ImageFormat.JPEG;
    boolean logo = white ? onEdge <= (drawn ? 160 : 20) : drawn && onEdge == 0;
    return pixels
        .boundsOf(differs)
        .filter(content -> logo)
        .map(content -> SUBJECT.withCrop(content.inset(-0.04)).withWhole(true))
        .orElseGet(() -> SUBJECT.withCrop(FocusFinder.square(photo)));
  }

  private static BitmapImage shrunk(BitmapImage bitmap, double longerSide) {
    int width = bitmap.pixels().width();
    int height = bitmap.pixels().height();
    double scale = longerSide / Math.max(width, height);
    return scale >= 1
        ? bitmap
        : new BitmapImage(
            bitmap.stretched((int) Math.max(1, width * scale), (int) Math.max(1, height * scale)),
            bitmap.isPhoto(),
            false);
  }
}
