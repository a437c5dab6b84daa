package parlour.host.media.image;

import java.util.Optional;
import parlour.api.Box;

/**
 * A picture of a theme: a file or a part of one, and how to draw it.
 *
 * @param element the id of the one SVG element to show
 * @param crop the part to show, within {@link Box#UNIT}
 * @param trim whether to leave out transparent margins
 * @param whole whether a photograph is fitted into its place, and never cut to fill it
 * @param outline the colour of a line around its silhouette
 */
public record PictureRef(
    String path,
    Optional<String> element,
    Box crop,
    boolean trim,
    boolean whole,
    Scaling scaling,
    Optional<Integer> outline) {

  /** How a picture made of pixels is enlarged. */
  public enum Scaling {
    /** With hard edges if it looks like pixel art. */
    AUTO,
    SMOOTH,
    /** With hard edges. */
    PIXELS
  }

  /** A whole file, as it is. */
  public static PictureRef of(String path) {
    return new PictureRef(
        path, Optional.empty(), Box.UNIT, false, false, Scaling.AUTO, Optional.empty());
  }

  public PictureRef withPath(String path) {
    return new PictureRef(path, element, crop, trim, whole, scaling, outline);
  }

  public PictureRef withElement(String id) {
    return new PictureRef(path, Optional.of(id), crop, trim, whole, scaling, outline);
  }

  /** A copy with another crop, moved and shrunk as needed to lie within the picture. */
  public PictureRef withCrop(Box part) {
    double width = Math.min(1, part.width());
    double height = Math.min(1, part.height());
    Box inside =
        new Box(
            Math.max(0, Math.min(1 - width, part.x())),
            Math.max(0, Math.min(1 - height, part.y())),
            width,
            height);
    return new PictureRef(path, element, inside, trim, whole, scaling, outline);
  }

  /** A copy that shows one cell of an even grid, counted from 0 along the rows. */
  public PictureRef withCell(int columns, int rows, int cell) {
    int row = cell / columns;
    return withCrop(
        new Box(
            (double) (cell % columns) / columns, (double) row / rows, 1.0 / columns, 1.0 / rows));
  }

  public PictureRef withTrim(boolean trim) {
    return new PictureRef(path, element, crop, trim, whole, scaling, outline);
  }

  public PictureRef withWhole(boolean whole) {
    return new PictureRef(path, element, crop, trim, whole, scaling, outline);
  }

  public PictureRef withScaling(Scaling scaling) {
    return new PictureRef(path, element, crop, trim, whole, scaling, outline);
  }

  public PictureRef withOutline(Optional<Integer> outline) {
    return new PictureRef(path, element, crop, trim, whole, scaling, outline);
  }

  /** The file and the element, as {@code theme.json} writes them: {@code gems.svg#ruby}. */
  public String address() {
    return path + element.map(id -> "#" + id).orElse("");
  }
}
