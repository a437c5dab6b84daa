package parlour.host.authoring.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.art.design.ThemeLimits;
import parlour.host.authoring.source.SourceNames;
import parlour.host.base.text.Message;
import parlour.host.media.image.PictureRef;

/** The changes that can be made to a draft's pieces. Each gives a new draft. */
public final class PieceEdits {
  private PieceEdits() {}

  /** Moves the piece at one place in the order to another. */
  public static ThemeDraft move(ThemeDraft draft, int from, int to) {
    List<PieceStyle> pieces = new ArrayList<>(draft.pieces());
    pieces.add(to, pieces.remove(from));
    return withPieces(draft, pieces);
  }

  /** Takes a piece out, and keeps it among the spare ones. */
  public static ThemeDraft remove(ThemeDraft draft, int at) {
    List<PieceStyle> pieces = new ArrayList<>(draft.pieces());
    List<PieceStyle> spare = new ArrayList<>(draft.spare());
    spare.add(pieces.remove(at));
    return withPieces(draft, pieces).withSpare(spare);
  }

  /** Puts a spare piece back, as the last. */
  public static ThemeDraft restore(ThemeDraft draft, int at) {
    List<PieceStyle> spare = new ArrayList<>(draft.spare());
    return append(draft, List.of(spare.remove(at))).withSpare(spare);
  }

  /** Adds pieces after the others. */
  public static ThemeDraft append(ThemeDraft draft, List<PieceStyle> more) {
    return withPieces(draft, Stream.concat(draft.pieces().stream(), more.stream()).toList());
  }

  /** Changes a piece's picture, wherever it is shown. */
  public static ThemeDraft changePicture(
      ThemeDraft draft, int at, UnaryOperator<PictureRef> change) {
    Optional<PictureRef> old = draft.pieces().get(at).picture();
    return draft.withDesign(
        draft
            .design()
            .mapPictures(
                picture -> old.equals(Optional.of(picture)) ? change.apply(picture) : picture));
  }

  /** Puts some pictures in the place of a piece and of all others from the same file. */
  public static ThemeDraft split(ThemeDraft draft, int at, List<PictureRef> parts) {
    Function<PieceStyle, Optional<String>> address =
        piece -> piece.picture().map(PictureRef::address);
    Optional<String> sheet = address.apply(draft.pieces().get(at));
    List<PieceStyle> pieces = new ArrayList<>(draft.pieces());
    int first = pieces.stream().map(address).toList().indexOf(sheet);
    pieces.removeIf(piece -> address.apply(piece).equals(sheet));
    pieces.addAll(
        first, numbered(SourceNames.stem(draft.files().origin(parts.get(0).path())), parts));
    return withPieces(draft, pieces);
  }

  /** Pieces for the parts of one picture, named after it. */
  public static List<PieceStyle> numbered(String name, List<PictureRef> parts) {
    return IntStream.range(0, parts.size())
        .mapToObj(
            i ->
                PieceStyle.of(
                    parts.get(i), Message.plain(parts.size() == 1 ? name : name + " " + (i + 1))))
        .toList();
  }

  /** Whether numbered tiles show the pieces, in their order. */
  public static boolean showsOnTiles(ThemeDraft draft) {
    return draft.design().roles().ranks().equals(showOnTiles(draft, true).design().roles().ranks());
  }

  /** Puts the pieces on the numbered tiles in their order, or takes all portraits off. */
  public static ThemeDraft showOnTiles(ThemeDraft draft, boolean shown) {
    List<SurfaceStyle> ranks = new ArrayList<>(draft.design().roles().ranks());
    List<PieceStyle> pieces = shown ? draft.pieces() : List.of();
    ranks.addAll(
        Collections.nCopies(Math.max(0, pieces.size() - ranks.size()), SurfaceStyle.BLANK));
    for (int rank = 0; rank < ranks.size(); rank++) {
      ranks.set(
          rank,
          ranks
              .get(rank)
              .withPortrait(rank < pieces.size() ? pieces.get(rank).picture() : Optional.empty()));
    }
    return draft.withDesign(draft.design().withRoles(roles -> roles.withRanks(ranks)));
  }

  /** A game's own list of pieces is dropped, or the change would not show in that game. */
  private static ThemeDraft withPieces(ThemeDraft draft, List<PieceStyle> pieces) {
    List<PieceStyle> kept = pieces.subList(0, Math.min(pieces.size(), ThemeLimits.ENTRIES));
    ThemeDraft changed =
        draft.withDesign(
            draft
                .design()
                .withRoles(roles -> roles.withPieces(kept))
                .withEachGame(roles -> roles.withPieces(List.of())));
    return showsOnTiles(draft) ? showOnTiles(changed, true) : changed;
  }
}
