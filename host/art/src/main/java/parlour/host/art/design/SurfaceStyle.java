package parlour.host.art.design;

import java.util.Optional;
import java.util.function.UnaryOperator;
import parlour.host.media.image.PictureRef;

/**
 * What a theme gives a surface or a rank, with its colours as ARGB.
 *
 * @param picture an ornament that covers it
 * @param portrait a picture that is its subject, so that a label makes way for it
 */
public record SurfaceStyle(
    Optional<Integer> fill,
    Optional<Integer> edge,
    Optional<Integer> text,
    Optional<PictureRef> picture,
    Optional<PictureRef> portrait) {
  /** A style that leaves everything to the host. */
  public static final SurfaceStyle BLANK =
      new SurfaceStyle(
          Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

  /** A copy with another fill, whose edge and ink the host derives. */
  public SurfaceStyle withFill(int colour) {
    return new SurfaceStyle(
        Optional.of(colour), Optional.empty(), Optional.empty(), picture, portrait);
  }

  public SurfaceStyle withPicture(Optional<PictureRef> picture) {
    return new SurfaceStyle(fill, edge, text, picture, portrait);
  }

  public SurfaceStyle withPortrait(Optional<PictureRef> portrait) {
    return new SurfaceStyle(fill, edge, text, picture, portrait);
  }

  /** This style, with whatever it leaves out taken from another. */
  SurfaceStyle or(SurfaceStyle other) {
    // An edge and an ink go with their fill, so a new fill does not inherit them.
    SurfaceStyle colours = fill.isPresent() ? BLANK : other;
    return new SurfaceStyle(
        fill.or(colours::fill),
        edge.or(colours::edge),
        text.or(colours::text),
        picture.or(other::picture),
        portrait.or(other::portrait));
  }

  SurfaceStyle mapPictures(UnaryOperator<PictureRef> change) {
    return new SurfaceStyle(fill, edge, text, picture.map(change), portrait.map(change));
  }
}
