package parlour.host.authoring.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import parlour.api.Box;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.paint.ImageFileCache;
import parlour.host.art.paint.UncachedPainter;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.PictureRef;

/** Adds to the reader's findings those that need a theme's pictures and sounds to be opened. */
public final class ThemeChecker {
  static final MessageBundle TEXTS = MessageBundle.beside(ThemeChecker.class);

  private static final int SIDE = Legibility.SAMPLE_SIDE;

  /** A piece that spans less of its box than this is a speck. */
  private static final double MIN_SPAN = 0.4;

  private final ParsedTheme parsed;
  private final Theme theme;
  private final UncachedPainter painter;
  private final Set<ThemeFinding> findings;

  public ThemeChecker(ParsedTheme parsed, ImageFileCache images) {
    this.parsed = parsed;
    this.theme = parsed.theme();
    this.painter = new UncachedPainter(theme, images);
    this.findings = new LinkedHashSet<>(parsed.findings());
  }

  /** Whether two pictures of one size look alike in greyscale or under deuteranopia. */
  public static boolean lookAlike(ArgbRaster one, ArgbRaster other) {
    return Stream.of(ColourVision.values())
        .anyMatch(vision -> vision.appearanceOf(one).resembles(vision.appearanceOf(other)));
  }

  /** Whether there is nothing to see in a picture. */
  public static boolean isBlank(DecodedImage image) {
    return image.fitted(2 * SIDE, 2 * SIDE).isBlank();
  }

  /** All findings. What the theme inherits is its parent's to get right. */
  public List<ThemeFinding> check() {
    ThemeDesign design = theme.design();
    parsed.pictures().forEach(this::checkPicture);
    new TreeMap<>(design.sounds()).forEach(this::checkSound);
    design.backdrop().filter(parsed.pictures()::containsKey).ifPresent(this::checkBackdrop);
    checkPieces("", "pieces");
    new TreeMap<>(design.games())
        .forEach(
            (game, roles) -> {
              if (!roles.pieces().isEmpty() && !roles.pieces().equals(design.roles().pieces())) {
                checkPieces(game, "games." + game + ".pieces");
              }
            });
    return List.copyOf(findings);
  }

  private void checkPicture(PictureRef picture, String key) {
    try {
      DecodedImage image =
          painter
              .images()
              .load(theme.files(), picture, theme.palette().accent(), SIDE)
              .orElseThrow();
      boolean blank = isBlank(image);
      // What a file lacks is said once, and not for each of its parts.
      image.omissions().stream()
          .filter(
              omission ->
                  findings.stream()
                      .noneMatch(
                          said ->
                              said.file().equals(picture.path()) && said.advice().equals(omission)))
          .toList()
          .forEach(omission -> findings.add(new ThemeFinding(picture.path(), key, omission)));
      if (blank && image.omissions().isEmpty()) {
        report(picture.address(), key, "picture.blank");
      }
    } catch (UserFacingException unreadable) {
      report(picture.path(), key, "picture.unreadable", unreadable.reason());
    }
  }

  private void checkSound(String role, String path) {
    if (!path.equals(ThemeDesign.SILENCE)
        && !path.startsWith(ThemeReader.INHERITED)
        && theme.sound(role).isEmpty()) {
      report(path, "sounds." + role, "sound.unplayable");
    }
  }

  private void checkBackdrop(PictureRef picture) {
    double weak = Legibility.illegibleShare(Legibility.backdropSample(painter), theme.palette(), 0);
    if (weak > Legibility.MAX_ILLEGIBLE) {
      report(
          picture.address(),
          "backdrop",
          "backdrop.busy",
          (int) (100 * weak),
          Colours.hex(theme.palette().background()));
    }
  }

  private void checkPieces(String game, String listKey) {
    List<PieceStyle> pieces = theme.design().pieces(game);
    List<ColourVision.Appearance> grey = new ArrayList<>();
    List<ColourVision.Appearance> deuteranope = new ArrayList<>();
    for (int kind = 0; kind < pieces.size(); kind++) {
      ArgbRaster piece = painter.piece(game, kind, SIDE);
      String file = pieces.get(kind).picture().map(PictureRef::address).orElse(ThemeReader.FILE);
      String key = listKey + "[" + kind + "]";
      grey.add(ColourVision.GREYSCALE.appearanceOf(piece));
      deuteranope.add(ColourVision.DEUTERANOPIA.appearanceOf(piece));
      Box seen = piece.visiblePart().orElse(Box.UNIT);
      if (Math.max(seen.width(), seen.height()) * piece.width() < MIN_SPAN * SIDE) {
        report(file, key, "piece.tiny");
      }
      Legibility.hidingGround(theme, game, piece)
          .ifPresent(ground -> report(file, key, "piece.hidden", Colours.hex(ground)));
      for (int earlier = 0; earlier < kind; earlier++) {
        boolean inGrey = grey.get(kind).resembles(grey.get(earlier));
        boolean inHue = deuteranope.get(kind).resembles(deuteranope.get(earlier));
        if (inGrey || inHue) {
          PieceStyle twin = pieces.get(earlier);
          Message name =
              twin.name()
                  .or(() -> twin.picture().map(PictureRef::address).map(Message::plain))
                  .orElse(Message.plain(listKey + "[" + earlier + "]"));
          report(
              file,
              key,
              !inHue ? "alike.grey" : inGrey ? "alike.both" : "alike.deuteranopia",
              name);
          break;
        }
      }
    }
  }

  private void report(String path, String key, String text, Object... arguments) {
    findings.add(new ThemeFinding(path, key, TEXTS.message(text, arguments)));
  }
}
