package parlour.host.art.paint;

import static parlour.host.art.paint.ImageFileCache.TEXTS;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Shade;
import parlour.api.Surface;
import parlour.host.art.Picture;
import parlour.host.art.Theme;
import parlour.host.art.design.Colours;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.DecodedImage;
import parlour.host.art.image.Java2D;

/**
 * Paints one picture, taking each look from the first that has it: the theme's entry for the game,
 * the theme's role, the game's own art, a shape of the host's.
 */
final class LookPainter {
  /** Where a label goes on a portrait, so as to leave it in sight. */
  private static final Box CAPTION = new Box(0.08, 0.64, 0.84, 0.33);

  private final PaintContext context;
  private final Theme theme;
  private final ImageFileCache cache;
  private final ShadePainter painter;
  private boolean cacheable = true;

  /**
   * What the next look is laid on.
   *
   * @param face the box that its part is measured in
   * @param coat the colours there, unless it is bare or a picture
   * @param portrait whether the face shows a picture that a label should keep clear of
   */
  private record Underlay(Box face, Optional<SurfaceColours> coat, boolean portrait) {
    static Underlay bare(Box box) {
      return new Underlay(box, Optional.empty(), false);
    }
  }

  LookPainter(PaintContext context, ImageFileCache cache) {
    this.context = context;
    this.theme = context.theme();
    this.cache = cache;
    this.painter =
        new ShadePainter(theme.palette(), Looks.coloursOf(context, Surface.BOARD).visibleFill());
  }

  /** Whether nothing had to stand in for a file or a font, which may be there next time. */
  boolean isCacheable() {
    return cacheable;
  }

  /** Paints a look whose labels are {@linkplain Looks#withResolvedLabels worded}. */
  Picture sprite(Look look, Set<Shade> shades, int width, int height) {
    boolean flush = look instanceof Surface && !Looks.isRaised(look) && shades.isEmpty();
    int bleed = flush ? 0 : ShadePainter.bleed(Math.min(width, height));
    ArgbRaster figure = new ArgbRaster(width + 2 * bleed, height + 2 * bleed);
    Box box = new Box(bleed, bleed, width, height);
    paint(figure, look, box, Optional.empty(), Looks.piece(look).isPresent());
    return painter.apply(figure, box, shades, Looks.isRaised(look)).toPicture(bleed);
  }

  Picture backdrop(int width, int height) {
    int ground = theme.palette().background();
    ArgbRaster raster = new ArgbRaster(width, height);
    Optional<String> path = theme.design().backdrop();
    int lower = path.isPresent() ? ground : Colours.mix(ground, theme.palette().accent(), 0.07);
    for (int y = 0; y < height; y++) {
      int colour = Colours.mix(ground, lower, (double) y / height);
      Arrays.fill(raster.pixels(), y * width, (y + 1) * width, colour);
    }
    fromTheme(path, raster.box(), art -> art.covering(width, height))
        .ifPresent(raster::drawCentred);
    return raster.toPicture(0);
  }

  private Underlay paint(
      ArgbRaster raster, Look look, Box box, Optional<Underlay> under, boolean bearsPiece) {
    if (look instanceof Look.Stack stack) {
      Underlay base = paint(raster, stack.base(), box, under, bearsPiece);
      Box part = within(base.face(), stack.part());
      Underlay top = paint(raster, stack.top(), part, Optional.of(base), bearsPiece);
      boolean hidden = stack.part().equals(Box.UNIT) && !(stack.top() instanceof Look.Label);
      return hidden ? top : base;
    } else if (look instanceof Look.Label label) {
      drawLabel(raster, Looks.words(label), box, under.orElse(Underlay.bare(box)));
      return under.orElse(Underlay.bare(box));
    } else if (look instanceof Look.Piece piece) {
      drawCentred(raster, piece(piece.kind(), box), box, under.isPresent());
      return Underlay.bare(box);
    } else if (look instanceof Look.Art art) {
      drawCentred(raster, art(art.name(), box), box, false);
      return Underlay.bare(box);
    }
    SurfaceColours colours = Looks.coloursOf(context, look);
    Optional<String> portrait = colours.style().portrait().filter(path -> !bearsPiece);
    SurfacePainter surfacePainter =
        new SurfacePainter(
            raster,
            colours,
            theme.design().corner(),
            face -> drawSurfacePictures(raster, face, colours, portrait));
    RoundedBox face =
        switch (look instanceof Surface surface ? surface : Surface.TILE) {
          case BOARD -> surfacePainter.board(box);
          case CELL -> surfacePainter.cell(box);
          case TRAY -> surfacePainter.tray(box);
          case TILE, WALL -> surfacePainter.tile(box);
          case TILE_BACK -> surfacePainter.tileBack(box);
        };
    return new Underlay(face.box(), Optional.of(colours), portrait.isPresent());
  }

  private void drawSurfacePictures(
      ArgbRaster raster, RoundedBox face, SurfaceColours colours, Optional<String> portrait) {
    Box whole = face.box();
    fromTheme(
            colours.style().picture(),
            whole,
            art -> art.covering(pixelWidth(whole), pixelHeight(whole)))
        .ifPresent(picture -> face.drawClipped(raster, picture));
    RoundedBox mount = face.inset(Math.rint(face.shorterSide() * 0.06));
    int width = pixelWidth(mount.box());
    int height = pixelHeight(mount.box());
    fromTheme(
            portrait,
            whole,
            art -> art.isPhoto() ? art.covering(width, height) : art.fitted(width, height))
        .ifPresent(picture -> mount.drawClipped(raster, picture));
  }

  private ArgbRaster piece(int kind, Box box) {
    ThemeDesign.PieceStyle piece =
        theme.design().piece(context.game(), kind).orElse(ThemeDesign.PieceStyle.BLANK);
    int colour = piece.colour().orElse(Looks.defaultColour(kind));
    int side = Math.min(pixelWidth(box), pixelHeight(box));
    Function<DecodedImage, ArgbRaster> use =
        art ->
            art.isPhoto() && piece.framed()
                ? DefaultPiecePainter.framed(art, kind, colour, side)
                : art.fitted(pixelWidth(box), pixelHeight(box));
    return fromTheme(piece.picture(), box, use).orElseGet(() -> defaultPiece(kind, colour, side));
  }

  private ArgbRaster defaultPiece(int kind, int colour, int side) {
    Java2D.prepare();
    ArgbRaster token = DefaultPiecePainter.paintPiece(kind, colour, side);
    if (kind >= DefaultPiecePainter.kinds()) {
      drawLabel(
          token,
          Long.toString(kind + 1L),
          token.box().inset(side * 0.2),
          Underlay.bare(token.box()));
    }
    return token;
  }

  private ArgbRaster art(String name, Box box) {
    int width = pixelWidth(box);
    int height = pixelHeight(box);
    int side = Math.min(width, height);
    Function<DecodedImage, ArgbRaster> use =
        art -> art.stretches() ? art.stretched(width, height) : art.fitted(width, height);
    return fromTheme(theme.design().art(context.game(), name), box, use)
        .or(() -> cache.draw(context, context.art(), "art/" + name + ".svg", side, use))
        .or(() -> cache.draw(context, context.art(), "art/" + name + ".png", side, use))
        .orElseGet(() -> placeholder(name, side));
  }

  /** Stands in for art that nobody has, saying which, so that no two look alike. */
  private ArgbRaster placeholder(String name, int side) {
    cacheable = false;
    int kind = Math.floorMod(name.hashCode(), Looks.DEFAULT_COLOURS);
    ArgbRaster plate = defaultPiece(kind, Looks.defaultColour(kind), side);
    drawLabel(
        plate, name, within(plate.box(), new Box(0, 0.3, 1, 0.4)), Underlay.bare(plate.box()));
    return plate;
  }

  private Optional<ArgbRaster> fromTheme(
      Optional<String> path, Box box, Function<DecodedImage, ArgbRaster> use) {
    int side = Math.min(pixelWidth(box), pixelHeight(box));
    Optional<ArgbRaster> drawn =
        path.flatMap(file -> cache.draw(context, theme.files(), file, side, use));
    cacheable &= drawn.isPresent() == path.isPresent();
    return drawn;
  }

  private void drawCentred(ArgbRaster raster, ArgbRaster picture, Box box, boolean withShadow) {
    int left = (int) Math.round(box.x() + (box.width() - picture.width()) / 2);
    int top = (int) Math.round(box.y() + (box.height() - picture.height()) / 2);
    if (withShadow) {
      double side = 0.7 * Math.min(picture.width(), picture.height());
      int bleed = ShadePainter.bleed(side);
      painter.castShadow(picture.padded(bleed), side, raster, left - bleed, top - bleed);
    }
    raster.draw(picture, left, top);
  }

  private void drawLabel(ArgbRaster raster, String words, Box part, Underlay underlay) {
    if (words.isBlank()) {
      return;
    }
    Box box = underlay.portrait() ? within(underlay.face(), CAPTION) : part;
    double tallest = 0.72 * box.height();
    if (underlay.coat().isPresent()) {
      // However generous its box, a label keeps a margin to the edge of the tile that it is on.
      Box face = underlay.face();
      double spare =
          Math.max(0, box.width() - face.width() + 0.16 * Math.min(face.width(), face.height()));
      box = new Box(box.x() + spare / 2, box.y(), box.width() - spare, box.height());
      tallest = Math.min(tallest, 0.42 * face.height());
    }
    Java2D.prepare();
    try {
      LabelPainter labelPainter = new LabelPainter(words, box, tallest);
      cacheable &= labelPainter.isComplete();
      Optional<SurfaceColours> plain =
          underlay
              .coat()
              .filter(colours -> !underlay.portrait() && labelPainter.showsOn(raster, colours));
      if (plain.isPresent()) {
        labelPainter.write(raster, plain.get());
      } else {
        int tone = underlay.coat().map(SurfaceColours::edge).orElse(theme.palette().accent());
        labelPainter.writeOutlined(raster, Colours.legible(tone, 10, Colours.WHITE));
      }
    } catch (LinkageError | InternalError noFonts) {
      cacheable = false;
      cache.reportOnce(context, TEXTS.message("font.none"));
    }
  }

  private static Box within(Box whole, Box part) {
    return new Box(
        whole.x() + part.x() * whole.width(),
        whole.y() + part.y() * whole.height(),
        Math.max(0.01, Math.min(4, part.width()) * whole.width()),
        Math.max(0.01, Math.min(4, part.height()) * whole.height()));
  }

  private static int pixelWidth(Box box) {
    return CachingPainter.side(box.width());
  }

  private static int pixelHeight(Box box) {
    return CachingPainter.side(box.height());
  }
}
