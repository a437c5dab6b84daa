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
import parlour.host.art.Painter;
import parlour.host.art.Picture;
import parlour.host.art.Theme;
import parlour.host.art.cache.PictureCache;
import parlour.host.art.design.Design;
import parlour.host.art.image.Java2D;
import parlour.host.art.image.MainColour;
import parlour.host.art.image.Sheet;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Game;
import parlour.host.core.profile.Profile;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;

/**
 * The painter. It looks in the cache first and sets up an {@link Easel} only on a miss, so a start
 * that finds every sprite there loads no SVG or AWT code.
 */
@Component(service = Painter.class)
public final class Studio implements Painter {
  private static final long MEMORY_BYTES = 40 << 20;
  private static final long DISK_BYTES = 256 << 20;
  private static final int SAMPLE_SIDE = 24;
  private static final double SNAPSHOT_MARGIN = 0.05;

  private final PictureCache cache;
  private final Portfolio portfolio;

  /** A picture, and whether it is fit to be kept. */
  private record Work(Picture picture, boolean faithful) {}

  @Activate
  public Studio(@Reference Profile profile, @Reference Notices notices) {
    this.cache = new PictureCache(profile.cache().resolve("pictures"), MEMORY_BYTES, DISK_BYTES);
    this.portfolio = new Portfolio(notices::post);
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
    Look worded = worded(theme, game, look, language);
    return sprite(Commission.of(theme, game), worded, shades, side(width), side(height)).picture();
  }

  @Override
  public int colour(Theme theme, Game game, Look look) {
    Commission commission = Commission.of(theme, game);
    Optional<Look.Piece> piece = Looks.piece(look);
    Look main = piece.isPresent() ? piece.get() : Looks.base(look);
    if (main instanceof Look.Label) {
      return theme.palette().accent();
    } else if (piece.isEmpty() && !(main instanceof Look.Art)) {
      return Looks.coat(commission, main).seen();
    }
    return piece
        .flatMap(found -> theme.design().piece(game.id(), found.kind()))
        .flatMap(Design.Piece::colour)
        .orElseGet(
            () ->
                MainColour.of(
                    Sheet.of(
                        sprite(commission, main, Set.of(), SAMPLE_SIDE, SAMPLE_SIDE).picture())));
  }

  @Override
  public Picture backdrop(Theme theme, int width, int height) {
    Commission commission = Commission.of(theme, "");
    String key = key(commission, side(width), side(height)).append("backdrop").toString();
    return painted(commission, key, easel -> easel.backdrop(side(width), side(height))).picture();
  }

  @Override
  public Picture scene(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    Commission commission = Commission.of(theme, game);
    StringBuilder key = key(commission, side(width), side(height));
    Looks.describe(key.append("scene"), new Box(0, 0, scene.width(), scene.height()));
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    sprites.sort(Comparator.comparingInt(Sprite::depth));
    List<Look> looks = new ArrayList<>();
    for (Sprite sprite : sprites) {
      Look look = worded(theme, game, sprite.look(), language);
      looks.add(look);
      Looks.describe(Looks.describe(key, sprite.box()), look, sprite.shades());
    }
    Optional<Picture> kept = cache.get(key.toString());
    if (kept.isPresent()) {
      return kept.get();
    }
    double scale = Math.min(side(width) / scene.width(), side(height) / scene.height());
    Sheet board = new Sheet(side(scene.width() * scale), side(scene.height() * scale));
    boolean faithful = true;
    for (int i = 0; i < sprites.size(); i++) {
      faithful &= place(commission, sprites.get(i), looks.get(i), scale, board);
    }
    Sheet sheet = new Sheet(side(width), side(height));
    sheet.drawCentred(board);
    return keep(key.toString(), new Work(sheet.finish(0), faithful)).picture();
  }

  @Override
  public Picture snapshot(
      Theme theme, Game game, Scene scene, int width, int height, Language language) {
    Sheet sheet =
        new Sheet(side(width), side(height), backdrop(theme, width, height).pixels().clone());
    int margins = 2 * (int) (SNAPSHOT_MARGIN * Math.min(sheet.width(), sheet.height()));
    sheet.drawCentred(
        Sheet.of(
            scene(
                theme, game, scene, sheet.width() - margins, sheet.height() - margins, language)));
    return sheet.finish(0);
  }

  @Override
  public Picture pieces(Theme theme, int count, int side) {
    int square = side(side);
    int margin = square / 12;
    int inner = square - 2 * margin;
    Sheet strip = new Sheet(side((double) count * square), square);
    for (int kind = 0; kind < count && kind * square < strip.width(); kind++) {
      Picture piece =
          sprite(Commission.of(theme, ""), Look.piece(kind), Set.of(), inner, inner).picture();
      strip.draw(Sheet.of(piece), kind * square + margin - piece.bleed(), margin - piece.bleed());
    }
    return strip.finish(0);
  }

  @Override
  public byte[] png(Picture picture) {
    return Java2D.png(Sheet.of(picture));
  }

  /** A length as a number of pixels that a picture may have along one side. */
  static int side(double length) {
    return (int) Math.max(1, Math.min(LONGEST_SIDE, Math.round(length)));
  }

  /** Draws a sprite on its board, and says whether that was faithful. */
  private boolean place(
      Commission commission, Sprite sprite, Look look, double scale, Sheet board) {
    Box box = sprite.box();
    double left = Math.rint(box.x() * scale);
    double top = Math.rint(box.y() * scale);
    int width = side(box.width() * scale);
    int height = side(box.height() * scale);
    if (left >= board.width() || top >= board.height() || left + width <= 0 || top + height <= 0) {
      return true;
    }
    Work work = sprite(commission, look, sprite.shades(), width, height);
    int bleed = work.picture().bleed();
    board.draw(Sheet.of(work.picture()), (int) left - bleed, (int) top - bleed);
    return work.faithful();
  }

  private Work sprite(Commission commission, Look look, Set<Shade> shades, int width, int height) {
    String key = Looks.describe(key(commission, width, height), look, shades).toString();
    return painted(commission, key, easel -> easel.sprite(look, shades, width, height));
  }

  private Work painted(Commission commission, String key, Function<Easel, Picture> painting) {
    Optional<Picture> kept = cache.get(key);
    if (kept.isPresent()) {
      return new Work(kept.get(), true);
    }
    Easel easel = new Easel(commission, portfolio);
    Picture picture = painting.apply(easel);
    return keep(key, new Work(picture, easel.isFaithful()));
  }

  // A stand-in painted just after a theme or game was removed must not outlive its return.
  private Work keep(String key, Work work) {
    if (work.faithful()) {
      cache.put(key, work.picture());
    }
    return work;
  }

  private static StringBuilder key(Commission commission, int width, int height) {
    return new StringBuilder(commission.key()).append(' ').append(width).append('x').append(height);
  }

  private static Look worded(Theme theme, Game game, Look look, Language language) {
    return Looks.worded(
        look,
        text -> {
          Message message = game.texts().message(text);
          return message.in(language, named -> theme.name(game.id(), named, message));
        });
  }
}
