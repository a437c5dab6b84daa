package parlour.host.art.paint;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Shade;
import parlour.api.Surface;
import parlour.host.art.Picture;
import parlour.host.art.ShadowStrength;
import parlour.host.art.Theme;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.ThemeFiles;
import parlour.host.base.kind.LookKind;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.Java2D;
import parlour.host.media.image.PictureRef;
import parlour.host.media.image.PictureRef.Scaling;

/**
 * Paints one picture, taking each look from the first that has it: the theme's entry for the game,
 * the theme's role, the game's own art, a shape of the host's.
 */
final class LookPainter {
  static final MessageBundle TEXTS = MessageBundle.beside(LookPainter.class);

  private static final int MIN_VISIBLE_SIDE = 16;

  /** Where the label of a tile with a portrait goes, and where the portrait then goes. */
  private static final Box CAPTION = new Box(0.04, 0.67, 0.92, 0.33);

  private static final Box ABOVE_CAPTION = new Box(0, 0.04, 1, 0.65);

  private final PaintScope context;
  private final Theme theme;
  private final ImageFileCache images;
  private final ShadePainter shadePainter;
  private final InkColours inks;
  private final Set<Message> problems = new LinkedHashSet<>();
  private boolean cacheable = true;

  /**
   * What the next look is laid on.
   *
   * @param face the box that its part is measured in
   * @param colours the colours there, unless it is bare or a picture
   * @param room where a label may go
   */
  private record Underlay(Box face, Optional<SurfaceColours> colours, LabelRoom room) {
    static Underlay bare(Box box) {
      return new Underlay(box, Optional.empty(), LabelRoom.WHOLE_BOX);
    }

    static Underlay of(Box box, SurfaceColours colours, LabelRoom room) {
      return new Underlay(box, Optional.of(colours), room);
    }
  }

  private enum LabelRoom {
    WHOLE_BOX,
    WITHIN_MARGIN,
    BELOW_PORTRAIT
  }

  LookPainter(PaintScope context, ImageFileCache images) {
    this.context = context;
    this.theme = context.theme();
    this.images = images;
    this.shadePainter = new ShadePainter(theme.palette(), coloursOf(Surface.BOARD).visibleFill());
    this.inks = new InkColours(theme, context.game());
  }

  /** Whether no file or font was missing; one that was may be there next time. */
  boolean isCacheable() {
    return cacheable;
  }

  /** Why pictures or words could not be painted. */
  Set<Message> problems() {
    return problems;
  }

  /** Paints a look whose labels are {@linkplain Looks#withResolvedLabels resolved}. */
  Picture sprite(Look look, Set<Shade> shades, ShadowStrength shadow, int width, int height) {
    int bleed =
        Looks.isFlush(look) && shades.isEmpty() ? 0 : ShadePainter.bleed(Math.min(width, height));
    ArgbRaster figure = new ArgbRaster(width + 2 * bleed, height + 2 * bleed);
    Box box = new Box(bleed, bleed, width, height);
    paint(figure, look, box, Optional.empty(), look);
    return Picture.of(shadePainter.apply(figure, box, shades, Looks.isRaised(look), shadow), bleed);
  }

  Picture backdrop(int width, int height) {
    int ground = theme.palette().background();
    ArgbRaster raster = new ArgbRaster(width, height);
    Optional<PictureRef> path = theme.design().backdrop();
    int lower = path.isPresent() ? ground : Colours.mix(ground, theme.palette().accent(), 0.07);
    for (int y = 0; y < height; y++) {
      int colour = Colours.mix(ground, lower, (double) y / height);
      Arrays.fill(raster.pixels(), y * width, (y + 1) * width, colour);
    }
    fromTheme(path, raster.box(), art -> art.covering(width, height))
        .ifPresent(raster::drawCentred);
    for (int y = 0; y < height; y++) {
      raster.blendRow(0, width, y, Colours.faded(ground, theme.design().scrim()));
    }
    return Picture.of(raster, 0);
  }

  /** Paints one layer of the sprite's {@code whole} look. */
  private Underlay paint(
      ArgbRaster raster, Look look, Box box, Optional<Underlay> under, Look whole) {
    return switch (LookKind.of(look)) {
      case STACK -> {
        Look.Stack stack = (Look.Stack) look;
        Underlay base = paint(raster, stack.base(), box, under, whole);
        Underlay top =
            paint(raster, stack.top(), within(base.face(), stack.part()), Optional.of(base), whole);
        yield stack.part().equals(Box.UNIT) && !(stack.top() instanceof Look.Label) ? top : base;
      }
      case LABEL -> {
        Look.Label label = (Look.Label) look;
        drawLabel(raster, Looks.words(label), label.ink(), box, under.orElse(Underlay.bare(box)));
        yield under.orElse(Underlay.bare(box));
      }
      case PIECE ->
          drawCentred(raster, piece(((Look.Piece) look).kind(), box), box, under.isPresent());
      case ART -> drawCentred(raster, art(((Look.Art) look).name(), box), box, false);
      case SURFACE -> surface(raster, (Surface) look, coloursOf((Surface) look), box, whole);
      case RANK ->
          surface(
              raster,
              Surface.TILE,
              SurfaceColours.of(theme, context.game(), ((Look.Rank) look).step()),
              box,
              whole);
      case SHAPED_BOARD -> shapedBoard(raster, (Look.ShapedBoard) look, box);
      case FILL ->
          flat(
              raster,
              RoundedBox.of(box, under.isPresent() ? theme.design().corner() : 0),
              ((Look.Fill) look).ink(),
              under);
      case LINE -> flat(raster, RoundedBox.of(box, 0.5), ((Look.Line) look).ink(), under);
      case INVISIBLE ->
          Underlay.of(
              box,
              under.flatMap(Underlay::colours).orElseGet(() -> coloursAt(raster, box)),
              LabelRoom.WHOLE_BOX);
    };
  }

  /** The ground in the middle of a box: the picture that is painted there, if it is opaque. */
  private SurfaceColours coloursAt(ArgbRaster raster, Box box) {
    int x = (int) Math.max(0, Math.min(raster.width() - 1, box.centreX()));
    int y = (int) Math.max(0, Math.min(raster.height() - 1, box.centreY()));
    int painted = raster.colour(x, y);
    return Colours.alpha(painted) == 255 ? SurfaceColours.flat(painted) : cellOrBoard();
  }

  private Underlay shapedBoard(ArgbRaster raster, Look.ShapedBoard board, Box box) {
    SurfaceColours colours = coloursOf(Surface.BOARD);
    // A larger plain board gives the fill and the theme's picture, with its own rim out of sight.
    ArgbRaster fill = new ArgbRaster(raster.width(), raster.height());
    surface(fill, Surface.BOARD, colours, box.inset(-4 - 0.05 * box.width()), board);
    List<Box> parts = board.parts().stream().map(part -> within(box, part)).toList();
    new ShapedBoardPainter(raster.width(), raster.height(), parts, theme.design().corner())
        .paint(raster, fill, colours.edge());
    return Underlay.of(box, colours, LabelRoom.WITHIN_MARGIN);
  }

  private Underlay flat(ArgbRaster raster, RoundedBox shape, Ink ink, Optional<Underlay> under) {
    int colour = inks.ofFill(ink, under.flatMap(Underlay::colours).orElseGet(this::cellOrBoard));
    shape.fill(raster, colour, colour);
    return Underlay.of(shape.box(), SurfaceColours.flat(colour), LabelRoom.WITHIN_MARGIN);
  }

  /** What lies under a whole sprite is unknown, so assume the ground on which ink shows less. */
  private SurfaceColours cellOrBoard() {
    SurfaceColours cell = coloursOf(Surface.CELL);
    SurfaceColours board = coloursOf(Surface.BOARD);
    double onBoard = Colours.contrast(cell.ink(), board.visibleFill());
    boolean boardIsWeaker =
        onBoard >= Colours.TEXT_CONTRAST
            && onBoard < Colours.contrast(cell.ink(), cell.visibleFill());
    return boardIsWeaker ? board.withInk(cell.ink()) : cell;
  }

  private SurfaceColours coloursOf(Surface surface) {
    return SurfaceColours.of(theme, context.game(), surface);
  }

  private Underlay surface(
      ArgbRaster raster, Surface surface, SurfaceColours colours, Box box, Look whole) {
    var portrait = colours.style().portrait().filter(picture -> Looks.piece(whole).isEmpty());
    boolean captioned = Looks.layers(whole).anyMatch(Look.Label.class::isInstance);
    SurfacePainter painter =
        new SurfacePainter(
            raster,
            colours,
            theme.design().corner(),
            face -> {
              drawClipped(raster, face, colours.style().picture(), true);
              drawClipped(raster, portraitArea(face, captioned), portrait, false);
            });
    RoundedBox face =
        switch (surface) {
          case BOARD -> painter.board(box);
          case CELL -> painter.cell(box);
          case TRAY -> painter.tray(box);
          case WALL -> painter.wall(box);
          case TILE -> painter.tile(box);
          case TILE_BACK -> painter.tileBack(box);
        };
    return Underlay.of(
        face.box(),
        colours,
        portrait.isPresent() ? LabelRoom.BELOW_PORTRAIT : LabelRoom.WITHIN_MARGIN);
  }

  private RoundedBox portraitArea(RoundedBox face, boolean captioned) {
    if (!captioned) {
      return face.inset(Math.rint(face.shorterSide() * 0.06));
    }
    Box room = within(face.box(), ABOVE_CAPTION);
    double side = Math.min(room.width() * 0.88, room.height());
    return RoundedBox.of(
        Box.around(room.centreX(), room.centreY(), side, side), theme.design().corner());
  }

  private void drawClipped(
      ArgbRaster raster, RoundedBox area, Optional<PictureRef> picture, boolean cover) {
    int width = pixelWidth(area.box());
    int height = pixelHeight(area.box());
    fromTheme(
            picture,
            area.box(),
            image ->
                cover || (image.isPhoto() && picture.filter(PictureRef::whole).isEmpty())
                    ? image.covering(width, height)
                    : image.fitted(width, height))
        .ifPresent(drawn -> area.drawClipped(raster, drawn));
  }

  private ArgbRaster piece(int kind, Box box) {
    int own = theme.design().pieces(context.game()).size();
    Java2D.prepare();
    if (theme.format() > 1 && FillerShapes.decides(kind, own)) {
      Box sample = new Box(0, 0, FillerShapes.SIDE, FillerShapes.SIDE);
      int shape =
          FillerShapes.choose(
              kind, IntStream.range(0, own).mapToObj(each -> piece(each, sample)).toList());
      return defaultPiece(
          shape, Looks.defaultColour(shape), Math.min(pixelWidth(box), pixelHeight(box)));
    }
    PieceStyle piece = theme.design().piece(context.game(), kind).orElse(PieceStyle.BLANK);
    int colour = piece.colour().orElse(Looks.defaultColour(kind));
    int side = Math.min(pixelWidth(box), pixelHeight(box));
    Function<DecodedImage, ArgbRaster> use =
        art ->
            !art.isPhoto() || !piece.framed()
                ? art.fitted(pixelWidth(box), pixelHeight(box))
                : piece.picture().filter(PictureRef::whole).isPresent()
                    ? DefaultPiecePainter.framedWhole(art, colour, side)
                    : DefaultPiecePainter.framed(art, kind, colour, side);
    return fromTheme(piece.picture(), box, use).orElseGet(() -> defaultPiece(kind, colour, side));
  }

  private ArgbRaster defaultPiece(int kind, int colour, int side) {
    Java2D.prepare();
    ArgbRaster piece = DefaultPiecePainter.paintPiece(kind, colour, side);
    if (kind >= DefaultPiecePainter.kinds()) {
      drawLabel(
          piece,
          Long.toString(kind + 1L),
          Ink.PLAIN,
          piece.box().inset(side * 0.2),
          Underlay.bare(piece.box()));
    }
    return piece;
  }

  private ArgbRaster art(String name, Box box) {
    int width = pixelWidth(box);
    int height = pixelHeight(box);
    int side = Math.min(width, height);
    Function<DecodedImage, ArgbRaster> use =
        art -> art.stretches() ? art.stretched(width, height) : art.fitted(width, height);
    return fromTheme(theme.design().art(context.game(), name), box, use)
        .or(
            () ->
                draw(
                    context.art(),
                    PictureRef.of("art/" + name + ".svg").withScaling(Scaling.SMOOTH),
                    side,
                    use))
        .or(
            () ->
                draw(
                    context.art(),
                    PictureRef.of("art/" + name + ".png").withScaling(Scaling.SMOOTH),
                    side,
                    use))
        .orElseGet(() -> placeholder(name, side));
  }

  /** A shape that bears the name of missing art, so that no two look alike. */
  private ArgbRaster placeholder(String name, int side) {
    cacheable = false;
    int kind = Math.floorMod(name.hashCode(), Looks.DEFAULT_COLOURS);
    ArgbRaster plate = defaultPiece(kind, Looks.defaultColour(kind), side);
    drawLabel(
        plate,
        name,
        Ink.PLAIN,
        within(plate.box(), new Box(0, 0.3, 1, 0.4)),
        Underlay.bare(plate.box()));
    return plate;
  }

  private Optional<ArgbRaster> fromTheme(
      Optional<PictureRef> path, Box box, Function<DecodedImage, ArgbRaster> use) {
    int side = Math.min(pixelWidth(box), pixelHeight(box));
    Optional<ArgbRaster> drawn = path.flatMap(file -> draw(theme.files(), file, side, use));
    cacheable &= drawn.isPresent() == path.isPresent();
    return drawn;
  }

  /** What {@code use} makes of a picture, or nothing if it is missing, unreadable or blank. */
  private Optional<ArgbRaster> draw(
      ThemeFiles files, PictureRef picture, int side, Function<DecodedImage, ArgbRaster> use) {
    try {
      Optional<ArgbRaster> drawn =
          images.load(files, picture, theme.palette().accent(), side).map(use);
      if (side >= MIN_VISIBLE_SIDE && drawn.filter(ArgbRaster::isBlank).isPresent()) {
        throw TEXTS.error("picture.blank");
      }
      return drawn;
    } catch (UserFacingException unreadable) {
      problems.add(TEXTS.message("picture.unreadable", picture.address(), unreadable.reason()));
      return Optional.empty();
    }
  }

  private Underlay drawCentred(ArgbRaster raster, ArgbRaster picture, Box box, boolean withShadow) {
    int left = (int) Math.round(box.x() + (box.width() - picture.width()) / 2);
    int top = (int) Math.round(box.y() + (box.height() - picture.height()) / 2);
    if (withShadow) {
      double side = 0.7 * Math.min(picture.width(), picture.height());
      int bleed = ShadePainter.bleed(side);
      shadePainter.castShadow(
          picture.padded(bleed), side, ShadowStrength.FULL, raster, left - bleed, top - bleed);
    }
    raster.draw(picture, left, top);
    return Underlay.bare(box);
  }

  private void drawLabel(ArgbRaster raster, String words, Ink ink, Box part, Underlay underlay) {
    if (words.isBlank()) {
      return;
    }
    Box box = underlay.room() == LabelRoom.BELOW_PORTRAIT ? within(underlay.face(), CAPTION) : part;
    double tallest = 0.72 * box.height();
    if (underlay.room() != LabelRoom.WHOLE_BOX) {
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
              .colours()
              .map(colours -> colours.withInk(inks.ofLabel(ink, colours)))
              .filter(colours -> labelPainter.showsOn(raster, colours));
      if (plain.isPresent()) {
        labelPainter.write(
            raster, plain.get(), ink == Ink.PLAIN && underlay.room() != LabelRoom.WHOLE_BOX);
      } else {
        int tone = underlay.colours().map(SurfaceColours::edge).orElse(theme.palette().accent());
        int outline = Colours.legible(tone, 10, Colours.WHITE);
        labelPainter.writeOutlined(
            raster, inks.ofLabel(ink, SurfaceColours.flat(outline)), outline);
      }
    } catch (LinkageError | InternalError noFonts) {
      cacheable = false;
      problems.add(TEXTS.message("font.none"));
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
