package parlour.host.art.design;

import java.util.Optional;
import java.util.function.UnaryOperator;
import parlour.host.base.text.Message;
import parlour.host.media.image.PictureRef;

/**
 * What a theme gives a kind of piece.
 *
 * @param name what it is called
 * @param colour of its sparks, and of its frame or the shape drawn for it
 * @param framed whether a photograph is framed
 */
public record PieceStyle(
    Optional<PictureRef> picture,
    Optional<Message> name,
    Optional<Integer> colour,
    boolean framed) {
  /** A piece that leaves everything to the host. */
  public static final PieceStyle BLANK =
      new PieceStyle(Optional.empty(), Optional.empty(), Optional.empty(), true);

  /** A piece with a picture and a name. */
  public static PieceStyle of(PictureRef picture, Message name) {
    return new PieceStyle(Optional.of(picture), Optional.of(name), Optional.empty(), true);
  }

  /** A copy with its picture changed, if it has one. */
  public PieceStyle mapPicture(UnaryOperator<PictureRef> change) {
    return new PieceStyle(picture.map(change), name, colour, framed);
  }
}
