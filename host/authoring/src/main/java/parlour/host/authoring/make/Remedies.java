package parlour.host.authoring.make;

import java.util.Optional;
import parlour.host.art.paint.ImageFileCache;
import parlour.host.art.paint.UncachedPainter;
import parlour.host.authoring.check.Legibility;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.PictureRef;

/** Changes a draft so that its words can be read and its pieces seen. */
public final class Remedies {
  private static final double MAX_SCRIM = 0.9;

  private Remedies() {}

  /** Fades the backdrop just enough for text to be read on it. */
  public static ThemeDraft fadeBackdrop(ThemeDraft draft) {
    Optional<PictureRef> backdrop = draft.design().backdrop();
    ArgbRaster sample =
        Legibility.backdropSample(
            new UncachedPainter(
                draft.withDesign(draft.design().withBackdrop(backdrop, 0)).theme(),
                new ImageFileCache()));
    double scrim = 0;
    while (backdrop.isPresent()
        && scrim < MAX_SCRIM
        && Legibility.illegibleShare(sample, draft.palette(), scrim)
            > Legibility.MAX_ILLEGIBLE / 4) {
      scrim += 0.05;
    }
    return draft.withDesign(draft.design().withBackdrop(backdrop, scrim));
  }

  /** Outlines each piece, from the one at {@code first} on, that cannot be seen on the board. */
  public static ThemeDraft outlineHidden(ThemeDraft draft, int first) {
    UncachedPainter painter = new UncachedPainter(draft.theme(), new ImageFileCache());
    ThemeDraft result = draft;
    for (int kind = first; kind < draft.pieces().size(); kind++) {
      Optional<Integer> outline =
          Legibility.hidingGround(
                  painter.theme(), "", painter.piece("", kind, Legibility.SAMPLE_SIDE))
              .map(Remedies::outlineOn);
      result =
          outline.isEmpty()
              ? result
              : PieceEdits.changePicture(result, kind, picture -> picture.withOutline(outline));
    }
    return result;
  }

  /** The colour of an outline that shows on a ground. */
  public static int outlineOn(int ground) {
    return Colours.isDark(ground) ? Colours.WHITE : Colours.mix(ground, Colours.BLACK, 0.8);
  }
}
