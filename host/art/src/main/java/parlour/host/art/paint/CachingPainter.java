package parlour.host.art.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.host.art.Picture;
import parlour.host.art.ShadowStrength;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.art.cache.LruCache;
import parlour.host.art.cache.PictureCache;
import parlour.host.art.design.PieceStyle;
import parlour.host.base.event.Notices;
import parlour.host.base.kind.LookKind;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.Java2D;
import parlour.host.media.image.MainColour;
import parlour.host.runtime.Game;

/**
 * The painter. It looks in the cache first and sets up a {@link LookPainter} only on a miss, so a
 * start that finds every sprite there loads no SVG or AWT code.
 */
@Component(service = ThemePainter.class)
public final class CachingPainter implements ThemePainter {
  private static final long MEMORY_BYTES = 40 << 20;
  private static final long DISK_BYTES = 256 << 20;
  private static final int SAMPLE_SIDE = 24;
  private static final double SNAPSHOT_MARGIN = 0.05;

  private final PictureCache cache;
  private final Notices notices;
  private final ImageFileCache imageFileCache = new ImageFileCache();
  private final LruCache<Boolean> reported = new LruCache<>(1 << 16, said -> 0);

  /** A picture, and whether it is fit to be kept. */
  private record PaintResult(Picture picture, boolean cacheable) {}

  @Activate
  public CachingPainter(@Reference Profile profile, @Reference Notices notices) {
    this.cache =
        new PictureCache(
            profile.cache().resolve("pictures"),
            profile.product().resolve("pictures"),
            MEMORY_BYTES,
            DISK_BYTES);
    this.notices = notices;
  }

  @Override
  public Picture sprite(
      Theme theme,
      Game game,
      Look look,
      Set<Shade> shades,
      ShadowStrength shadow,
      int width,
      int height,
      Language language) {
    Look resolved = withResolvedLabels(theme, game, look, language);
    return sprite(
            PaintScope.of(theme, game, true), resolved, shades, shadow, side(width), side(height))
        .picture();
  }

  @Override
  public int mainColour(Theme theme, Game game, Look look) {
    PaintScope context = PaintScope.of(theme, game, false);
    Look main = Looks.piece(look).orElse(Looks.base(look));
    return switch (LookKind.of(main)) {
      case LABEL, INVISIBLE, STACK -> theme.palette().accent();
      case SURFACE -> SurfaceColours.of(theme, game.id(), (Surface) main).visibleFill();
      case SHAPED_BOARD -> SurfaceColours.of(theme, game.id(), Surface.BOARD).visibleFill();
      case RANK -> SurfaceColours.of(theme, game.id(), ((Look.Rank) main).step()).visibleFill();
      case PIECE ->
          theme
              .design()
              .piece(game.id(), ((Look.Piece) main).kind())
              .flatMap(PieceStyle::colour)
              .orElseGet(() -> sampledColour(context, main));
      case ART, FILL, LINE -> sampledColour(context, main);
    };
  }

  @Override
  public Picture backdrop(Theme theme, int width, int height) {
    PaintScope context = PaintScope.of(theme, "");
    String key = key(context, side(width), side(height)).append("backdrop").toString();
    return painted(context, key, painter -> painter.backdrop(side(width), side(height))).picture();
  }

  @Override
  public Picture scene(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    return scene(PaintScope.of(theme, game, false), game, scene, width, height, language);
  }

  private Picture scene(
      PaintScope context, Game game, Scene scene, int width, int height, Language language) {
    Theme theme = context.theme();
    StringBuilder key = key(context, side(width), side(height));
    Looks.appendKey(key.append("scene"), new Box(0, 0, scene.width(), scene.height()));
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    sprites.sort(Comparator.comparingInt(Sprite::depth));
    List<Look> looks = new ArrayList<>();
    for (Sprite sprite : sprites) {
      Look look = withResolvedLabels(theme, game, sprite.look(), language);
      looks.add(look);
      Looks.appendKey(
          Looks.appendKey(key, sprite.box()).append(sprite.rotation()), look, sprite.shades());
    }
    Optional<Picture> kept = cache.get(key.toString());
    if (kept.isPresent()) {
      return kept.get();
    }
    double scale = Math.min(side(width) / scene.width(), side(height) / scene.height());
    ArgbRaster board = new ArgbRaster(side(scene.width() * scale), side(scene.height() * scale));
    Map<String, ShadowStrength> shadows = ShadowStrength.of(scene);
    boolean cacheable = true;
    for (int i = 0; i < sprites.size(); i++) {
      cacheable &=
          place(
              context,
              sprites.get(i),
              looks.get(i),
              shadows.getOrDefault(sprites.get(i).key(), ShadowStrength.FULL),
              scale,
              board);
    }
    ArgbRaster raster = new ArgbRaster(side(width), side(height));
    raster.drawCentred(board);
    return store(key.toString(), new PaintResult(Picture.of(raster, 0), cacheable)).picture();
  }

  @Override
  public Picture snapshot(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    return withinMemory(width, height, () -> compose(theme, game, scene, width, height, language));
  }

  private Picture compose(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    ArgbRaster raster =
        new ArgbRaster(side(width), side(height), backdrop(theme, width, height).pixels().clone());
    int margins = 2 * (int) (SNAPSHOT_MARGIN * Math.min(raster.width(), raster.height()));
    raster.drawCentred(
        scene(
                PaintScope.of(theme, game, true),
                game,
                scene,
                raster.width() - margins,
                raster.height() - margins,
                language)
            .raster());
    return Picture.of(raster, 0);
  }

  @Override
  public Picture pieces(Theme theme, int count, int side) {
    int square = side(side);
    int margin = square / 12;
    int inner = square - 2 * margin;
    ArgbRaster strip = new ArgbRaster(side((double) count * square), square);
    for (int kind = 0; kind < count && kind * square < strip.width(); kind++) {
      Picture piece =
          sprite(
                  PaintScope.of(theme, ""),
                  Look.piece(kind),
                  Set.of(),
                  ShadowStrength.FULL,
                  inner,
                  inner)
              .picture();
      strip.draw(piece.raster(), kind * square + margin - piece.bleed(), margin - piece.bleed());
    }
    return Picture.of(strip, 0);
  }

  @Override
  public byte[] png(Picture picture) {
    return withinMemory(picture.width(), picture.height(), () -> Java2D.png(picture.raster()));
  }

  /** A length as a number of pixels that a picture may have along one side. */
  static int side(double length) {
    return (int) Math.max(1, Math.min(MAX_SIDE, Math.round(length)));
  }

  private static <T> T withinMemory(int width, int height, Supplier<T> painting) {
    try {
      return painting.get();
    } catch (OutOfMemoryError tooLarge) {
      throw LookPainter.TEXTS.error(
          "memory", width, height, Runtime.getRuntime().maxMemory() >> 20);
    }
  }

  private int sampledColour(PaintScope context, Look look) {
    return MainColour.of(
        sprite(context, look, Set.of(), ShadowStrength.FULL, SAMPLE_SIDE, SAMPLE_SIDE)
            .picture()
            .raster());
  }

  /** Draws a sprite on its board, and says whether the result may be cached. */
  private boolean place(
      PaintScope context,
      Sprite sprite,
      Look look,
      ShadowStrength shadow,
      double scale,
      ArgbRaster board) {
    Box box = sprite.box();
    double left = Math.rint(box.x() * scale);
    double top = Math.rint(box.y() * scale);
    // Fills and walls must meet their neighbours with no seam, so both of their edges are rounded.
    boolean tiled = look instanceof Look.Fill || look == Surface.WALL;
    int width = side(tiled ? (box.x() + box.width()) * scale - left : box.width() * scale);
    int height = side(tiled ? (box.y() + box.height()) * scale - top : box.height() * scale);
    boolean outside =
        left >= board.width() || top >= board.height() || left + width <= 0 || top + height <= 0;
    if (look instanceof Look.Invisible || (outside && sprite.rotation() == 0)) {
      return true;
    }
    // A sprite far larger than its board is painted small and enlarged, or it could fill the heap.
    double zoom =
        Math.max(
            1,
            Math.sqrt(box.width() * scale * box.height() * scale / (2.0 * board.pixels().length)));
    PaintResult result =
        zoom == 1
            ? sprite(context, look, sprite.shades(), shadow, width, height)
            : sprite(
                context,
                look,
                sprite.shades(),
                shadow,
                side(box.width() * scale / zoom),
                side(box.height() * scale / zoom));
    ArgbRaster picture = result.picture().raster();
    if (sprite.rotation() == 0 && zoom == 1) {
      int bleed = result.picture().bleed();
      board.draw(picture, (int) left - bleed, (int) top - bleed);
    } else {
      board.drawRotated(
          picture, box.centreX() * scale, box.centreY() * scale, sprite.rotation(), zoom);
    }
    return result.cacheable();
  }

  private PaintResult sprite(
      PaintScope context,
      Look look,
      Set<Shade> shades,
      ShadowStrength shadow,
      int width,
      int height) {
    String key =
        Looks.appendKey(key(context, width, height).append(shadow), look, shades).toString();
    return painted(context, key, painter -> painter.sprite(look, shades, shadow, width, height));
  }

  private PaintResult painted(
      PaintScope context, String key, Function<LookPainter, Picture> painting) {
    Optional<Picture> kept = cache.get(key);
    if (kept.isPresent()) {
      return new PaintResult(kept.get(), true);
    }
    LookPainter painter = new LookPainter(context, imageFileCache);
    Picture picture = painting.apply(painter);
    if (context.inUse()) {
      painter.problems().forEach(problem -> reportOnce(context.theme(), problem));
    }
    return store(key, new PaintResult(picture, painter.isCacheable()));
  }

  private synchronized void reportOnce(Theme theme, Message problem) {
    String key = theme.fingerprint() + problem;
    if (reported.get(key).isEmpty()) {
      reported.put(key, true);
      notices.post(problem);
    }
  }

  // A placeholder painted just after a theme or game was removed must not be shown on its return.
  private PaintResult store(String key, PaintResult result) {
    if (result.cacheable()) {
      cache.put(key, result.picture());
    }
    return result;
  }

  private static StringBuilder key(PaintScope context, int width, int height) {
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
