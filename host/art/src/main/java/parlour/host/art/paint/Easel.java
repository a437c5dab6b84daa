package parlour.host.art.paint;

import static parlour.host.art.paint.Portfolio.TEXTS;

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
import parlour.host.art.design.Design;
import parlour.host.art.image.Artwork;
import parlour.host.art.image.Java2D;
import parlour.host.art.image.Sheet;

/**
 * Paints one picture, taking each look from the first that has it: the theme's entry for the game,
 * the theme's role, the game's own art, a shape of the host's.
 */
final class Easel {
  /** Where a label goes on a portrait, so as to leave it in sight. */
  private static final Box CAPTION = new Box(0.08, 0.64, 0.84, 0.33);

  private final Commission commission;
  private final Theme theme;
  private final Portfolio portfolio;
  private final Shading shading;
  private boolean faithful = true;

  /**
   * What the next look is laid on.
   *
   * @param face the box that its part is measured in
   * @param coat the colours there, unless it is bare or a picture
   * @param portrait whether the face shows a picture that a label should keep clear of
   */
  private record Ground(Box face, Optional<Coat> coat, boolean portrait) {
    static Ground bare(Box box) {
      return new Ground(box, Optional.empty(), false);
    }
  }

  Easel(Commission commission, Portfolio portfolio) {
    this.commission = commission;
    this.theme = commission.theme();
    this.portfolio = portfolio;
    this.shading = new Shading(theme.palette(), Looks.coat(commission, Surface.BOARD).seen());
  }

  /** Whether nothing had to stand in for a file or a font, which may be there next time. */
  boolean isFaithful() {
    return faithful;
  }

  /** Paints a look whose labels are {@linkplain Looks#worded worded}. */
  Picture sprite(Look look, Set<Shade> shades, int width, int height) {
    boolean flush = look instanceof Surface && !Looks.isRaised(look) && shades.isEmpty();
    int bleed = flush ? 0 : Shading.bleed(Math.min(width, height));
    Sheet figure = new Sheet(width + 2 * bleed, height + 2 * bleed);
    Box box = new Box(bleed, bleed, width, height);
    paint(figure, look, box, Optional.empty(), Looks.piece(look).isPresent());
    return shading.finish(figure, box, shades, Looks.isRaised(look)).finish(bleed);
  }

  Picture backdrop(int width, int height) {
    int ground = theme.palette().background();
    Sheet sheet = new Sheet(width, height);
    Optional<String> path = theme.design().backdrop();
    int lower = path.isPresent() ? ground : Colours.mix(ground, theme.palette().accent(), 0.07);
    for (int y = 0; y < height; y++) {
      int colour = Colours.mix(ground, lower, (double) y / height);
      Arrays.fill(sheet.pixels(), y * width, (y + 1) * width, colour);
    }
    fromTheme(path, sheet.box(), art -> art.covering(width, height)).ifPresent(sheet::drawCentred);
    return sheet.finish(0);
  }

  private Ground paint(
      Sheet sheet, Look look, Box box, Optional<Ground> under, boolean bearsPiece) {
    if (look instanceof Look.Stack stack) {
      Ground base = paint(sheet, stack.base(), box, under, bearsPiece);
      Box part = within(base.face(), stack.part());
      Ground top = paint(sheet, stack.top(), part, Optional.of(base), bearsPiece);
      boolean hidden = stack.part().equals(Box.UNIT) && !(stack.top() instanceof Look.Label);
      return hidden ? top : base;
    } else if (look instanceof Look.Label label) {
      write(sheet, Looks.words(label), box, under.orElse(Ground.bare(box)));
      return under.orElse(Ground.bare(box));
    } else if (look instanceof Look.Piece piece) {
      lay(sheet, piece(piece.kind(), box), box, under.isPresent());
      return Ground.bare(box);
    } else if (look instanceof Look.Art art) {
      lay(sheet, art(art.name(), box), box, false);
      return Ground.bare(box);
    }
    Coat coat = Looks.coat(commission, look);
    Optional<String> portrait = coat.face().portrait().filter(path -> !bearsPiece);
    Furniture furniture =
        new Furniture(
            sheet, coat, theme.design().corner(), face -> adorn(sheet, face, coat, portrait));
    Rounded face =
        switch (look instanceof Surface surface ? surface : Surface.TILE) {
          case BOARD -> furniture.board(box);
          case CELL -> furniture.cell(box);
          case TRAY -> furniture.tray(box);
          case TILE -> furniture.tile(box);
          case TILE_BACK -> furniture.tileBack(box);
        };
    return new Ground(face.box(), Optional.of(coat), portrait.isPresent());
  }

  private void adorn(Sheet sheet, Rounded face, Coat coat, Optional<String> portrait) {
    Box whole = face.box();
    fromTheme(coat.face().picture(), whole, art -> art.covering(wide(whole), tall(whole)))
        .ifPresent(picture -> face.inlay(sheet, picture));
    Rounded mount = face.inset(Math.rint(face.shorterSide() * 0.06));
    int width = wide(mount.box());
    int height = tall(mount.box());
    fromTheme(
            portrait,
            whole,
            art -> art.isPhoto() ? art.covering(width, height) : art.fitted(width, height))
        .ifPresent(picture -> mount.inlay(sheet, picture));
  }

  private Sheet piece(int kind, Box box) {
    Design.Piece piece = theme.design().piece(commission.game(), kind).orElse(Design.Piece.BLANK);
    int colour = piece.colour().orElse(Looks.tokenColour(kind));
    int side = Math.min(wide(box), tall(box));
    Function<Artwork, Sheet> use =
        art ->
            art.isPhoto() && piece.framed()
                ? Tokens.framed(art, kind, colour, side)
                : art.fitted(wide(box), tall(box));
    return fromTheme(piece.picture(), box, use).orElseGet(() -> token(kind, colour, side));
  }

  private Sheet token(int kind, int colour, int side) {
    Java2D.prepare();
    Sheet token = Tokens.token(kind, colour, side);
    if (kind >= Tokens.kinds()) {
      write(
          token, Long.toString(kind + 1L), token.box().inset(side * 0.2), Ground.bare(token.box()));
    }
    return token;
  }

  private Sheet art(String name, Box box) {
    int width = wide(box);
    int height = tall(box);
    int side = Math.min(width, height);
    Function<Artwork, Sheet> use =
        art -> art.stretches() ? art.stretched(width, height) : art.fitted(width, height);
    return fromTheme(theme.design().art(commission.game(), name), box, use)
        .or(() -> portfolio.draw(commission, commission.art(), "art/" + name + ".svg", side, use))
        .or(() -> portfolio.draw(commission, commission.art(), "art/" + name + ".png", side, use))
        .orElseGet(() -> nameplate(name, side));
  }

  /** Stands in for art that nobody has, saying which, so that no two look alike. */
  private Sheet nameplate(String name, int side) {
    faithful = false;
    int kind = Math.floorMod(name.hashCode(), Looks.TOKEN_COLOURS);
    Sheet plate = token(kind, Looks.tokenColour(kind), side);
    write(plate, name, within(plate.box(), new Box(0, 0.3, 1, 0.4)), Ground.bare(plate.box()));
    return plate;
  }

  private Optional<Sheet> fromTheme(Optional<String> path, Box box, Function<Artwork, Sheet> use) {
    int side = Math.min(wide(box), tall(box));
    Optional<Sheet> drawn =
        path.flatMap(file -> portfolio.draw(commission, theme.files(), file, side, use));
    faithful &= drawn.isPresent() == path.isPresent();
    return drawn;
  }

  private void lay(Sheet sheet, Sheet picture, Box box, boolean withShadow) {
    int left = (int) Math.round(box.x() + (box.width() - picture.width()) / 2);
    int top = (int) Math.round(box.y() + (box.height() - picture.height()) / 2);
    if (withShadow) {
      double side = 0.7 * Math.min(picture.width(), picture.height());
      int bleed = Shading.bleed(side);
      shading.castShadow(picture.padded(bleed), side, sheet, left - bleed, top - bleed);
    }
    sheet.draw(picture, left, top);
  }

  private void write(Sheet sheet, String words, Box part, Ground ground) {
    if (words.isBlank()) {
      return;
    }
    Box box = ground.portrait() ? within(ground.face(), CAPTION) : part;
    double tallest = 0.72 * box.height();
    if (ground.coat().isPresent()) {
      // However generous its box, a label keeps a margin to the edge of the tile that it is on.
      Box face = ground.face();
      double spare =
          Math.max(0, box.width() - face.width() + 0.16 * Math.min(face.width(), face.height()));
      box = new Box(box.x() + spare / 2, box.y(), box.width() - spare, box.height());
      tallest = Math.min(tallest, 0.42 * face.height());
    }
    Java2D.prepare();
    try {
      Lettering lettering = new Lettering(words, box, tallest);
      faithful &= lettering.isComplete();
      Optional<Coat> plain =
          ground.coat().filter(coat -> !ground.portrait() && lettering.showsOn(sheet, coat));
      if (plain.isPresent()) {
        lettering.write(sheet, plain.get());
      } else {
        int tone = ground.coat().map(Coat::edge).orElse(theme.palette().accent());
        lettering.writeOutlined(sheet, Colours.legible(tone, 10, Colours.WHITE));
      }
    } catch (LinkageError | InternalError noFonts) {
      faithful = false;
      portfolio.complain(commission, TEXTS.message("font.none"));
    }
  }

  private static Box within(Box whole, Box part) {
    return new Box(
        whole.x() + part.x() * whole.width(),
        whole.y() + part.y() * whole.height(),
        Math.max(0.01, Math.min(4, part.width()) * whole.width()),
        Math.max(0.01, Math.min(4, part.height()) * whole.height()));
  }

  private static int wide(Box box) {
    return Studio.side(box.width());
  }

  private static int tall(Box box) {
    return Studio.side(box.height());
  }
}
