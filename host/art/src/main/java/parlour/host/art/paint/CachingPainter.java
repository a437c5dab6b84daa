package parlour.host.art.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.host.art.Picture;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.art.cache.PictureCache;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.Java2D;
import parlour.host.art.image.MainColour;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.runtime.Game;

/**
 * The painter. It looks in the cache first and sets up an {@link LookPainter} only on a miss, so a
 * start that finds every sprite there loads no SVG or AWT code.
 */
@Component(service = ThemePainter.class)
public final class CachingPainter implements ThemePainter {
  private static final long MEMORY_BYTES = 40 << 20;
  private static final long DISK_BYTES = 256 << 20;
  private static final int SAMPLE_SIDE = 24;
  private static final double SNAPSHOT_MARGIN = 0.05;

  private final PictureCache cache;
  private final ImageFileCache imageFileCache;

  /** A picture, and whether it is fit to be kept. */
  private record PaintResult(Picture picture, boolean cacheable) {}

  @Activate
  public CachingPainter(@Reference Profile profile, @Reference Notices notices) {
    this.cache = new PictureCache(profile.cache().resolve("pictures"), MEMORY_BYTES, DISK_BYTES);
    this.imageFileCache = new ImageFileCache(notices::post);
  }

  @Override
  public Picture sprite(
      Theme theme,
      Game game,
      Look look,
      Set<Shade> shades,
      int width,
      int height,
      Language language) {
    Look worded = withResolvedLabels(theme, game, look, language);
    return sprite(PaintContext.of(theme, game), worded, shades, side(width), side(height))
        .picture();
  }

  @Override
  public int mainColour(Theme theme, Game game, Look look) {
    PaintContext context = PaintContext.of(theme, game);
    Optional<Look.Piece> piece = Looks.piece(look);
    Look main = piece.isPresent() ? piece.get() : Looks.base(look);
    if (main instanceof Look.Label) {
      return theme.palette().accent();
    } else if (piece.isEmpty() && !(main instanceof Look.Art)) {
      return Looks.coloursOf(context, main).visibleFill();
    }
    return piece
        .flatMap(found -> theme.design().piece(game.id(), found.kind()))
        .flatMap(ThemeDesign.PieceStyle::colour)
        .orElseGet(
            () ->
                MainColour.of(
                    ArgbRaster.of(
                        sprite(context, main, Set.of(), SAMPLE_SIDE, SAMPLE_SIDE).picture())));
  }

  @Override
  public Picture backdrop(Theme theme, int width, int height) {
    PaintContext context = PaintContext.of(theme, "");
    String key = key(context, side(width), side(height)).append("backdrop").toString();
    return painted(context, key, painter -> painter.backdrop(side(width), side(height))).picture();
  }

  @Override
  public Picture scene(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    PaintContext context = PaintContext.of(theme, game);
    StringBuilder key = key(context, side(width), side(height));
    Looks.appendKey(key.append("scene"), new Box(0, 0, scene.width(), scene.height()));
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    sprites.sort(Comparator.comparingInt(Sprite::depth));
    List<Look> looks = new ArrayList<>();
    for (Sprite sprite : sprites) {
      Look look = withResolvedLabels(theme, game, sprite.look(), language);
      looks.add(look);
      Looks.appendKey(Looks.appendKey(key, sprite.box()), look, sprite.shades());
    }
    Optional<Picture> kept = cache.get(key.toString());
    if (kept.isPresent()) {
      return kept.get();
    }
    double scale = Math.min(side(width) / scene.width(), side(height) / scene.height());
    ArgbRaster board = new ArgbRaster(side(scene.width() * scale), side(scene.height() * scale));
    boolean cacheable = true;
    for (int i = 0; i < sprites.size(); i++) {
      cacheable &= place(context, sprites.get(i), looks.get(i), scale, board);
    }
    ArgbRaster raster = new ArgbRaster(side(width), side(height));
    raster.drawCentred(board);
    return store(key.toString(), new PaintResult(raster.toPicture(0), cacheable)).picture();
  }

  @Override
  public Picture snapshot(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    ArgbRaster raster =
        new ArgbRaster(side(width), side(height), backdrop(theme, width, height).pixels().clone());
    int margins = 2 * (int) (SNAPSHOT_MARGIN * Math.min(raster.width(), raster.height()));
    raster.drawCentred(
        ArgbRaster.of(
            scene(
                theme,
                game,
                scene,
                raster.width() - margins,
                raster.height() - margins,
                language)));
    return raster.toPicture(0);
  }

  @Override
  public Picture pieces(Theme theme, int count, int side) {
    int square = side(side);
    int margin = square / 12;
    int inner = square - 2 * margin;
    ArgbRaster strip = new ArgbRaster(side((double) count * square), square);
    for (int kind = 0; kind < count && kind * square < strip.width(); kind++) {
      Picture piece =
          sprite(PaintContext.of(theme, ""), Look.piece(kind), Set.of(), inner, inner).picture();
      strip.draw(
          ArgbRaster.of(piece), kind * square + margin - piece.bleed(), margin - piece.bleed());
    }
    return strip.toPicture(0);
  }

  @Override
  public byte[] png(Picture picture) {
    return Java2D.png(ArgbRaster.of(picture));
  }

  /** A length as a number of pixels that a picture may have along one side. */
  static int side(double length) {
    return (int) Math.max(1, Math.min(MAX_SIDE, Math.round(length)));
  }

  /** Draws a sprite on its board, and says whether that was faithful. */
  private boolean place(
      PaintContext context, Sprite sprite, Look look, double scale, ArgbRaster board) {
    Box box = sprite.box();
    double left = Math.rint(box.x() * scale);
    double top = Math.rint(box.y() * scale);
    int width = side(box.width() * scale);
    int height = side(box.height() * scale);
    if (left >= board.width() || top >= board.height() || left + width <= 0 || top + height <= 0) {
      return true;
    }
    PaintResult result = sprite(context, look, sprite.shades(), width, height);
    int bleed = result.picture().bleed();
    board.draw(ArgbRaster.of(result.picture()), (int) left - bleed, (int) top - bleed);
    return result.cacheable();
  }

  private PaintResult sprite(
      PaintContext context, Look look, Set<Shade> shades, int width, int height) {
    String key = Looks.appendKey(key(context, width, height), look, shades).toString();
    return painted(context, key, painter -> painter.sprite(look, shades, width, height));
  }

  private PaintResult painted(
      PaintContext context, String key, Function<LookPainter, Picture> painting) {
    Optional<Picture> kept = cache.get(key);
    if (kept.isPresent()) {
      return new PaintResult(kept.get(), true);
    }
    LookPainter painter = new LookPainter(context, imageFileCache);
    Picture picture = painting.apply(painter);
    return store(key, new PaintResult(picture, painter.isCacheable()));
  }

  // A stand-in painted just after a theme or game was removed must not outlive its return.
  private PaintResult store(String key, PaintResult result) {
    if (result.cacheable()) {
      cache.put(key, result.picture());
    }
    return result;
  }

  private static StringBuilder key(PaintContext context, int width, int height) {
    return new StringBuilder(context.key()).append(' ').append(width).append('x').append(height);
  }

  private static Look withResolvedLabels(Theme theme, Game game, Look look, Language language) {
    return Looks.withResolvedLabels(
        look,
        text -> {
          Message message = game.texts().message(text);
          return message.in(language, named -> theme.name(game.id(), named, message));
        });
  }
}
