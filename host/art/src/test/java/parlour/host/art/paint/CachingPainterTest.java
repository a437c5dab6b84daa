package parlour.host.art.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.host.art.Samples.BLUE;
import static parlour.host.art.Samples.GREEN;
import static parlour.host.art.Samples.RED;
import static parlour.host.art.Samples.disc;
import static parlour.host.art.Samples.json;
import static parlour.host.art.Samples.photo;
import static parlour.host.art.Samples.svg;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.host.art.Palette;
import parlour.host.art.Picture;
import parlour.host.art.Samples;
import parlour.host.art.Theme;
import parlour.host.art.design.ThemeFiles;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.runtime.Game;

class CachingPainterTest {
  private static final int SIDE = 40;
  private static final Map<String, byte[]> FILES =
      Map.of(
          "red.svg",
          disc(RED),
          "blue.svg",
          disc(BLUE),
          "photo.png",
          photo(GREEN),
          "blank.svg",
          svg(""),
          "broken.png",
          json("oops"));

  @TempDir Path home;
  private final Game game = Samples.game();
  private final List<Notice> told = new ArrayList<>();
  private CachingPainter painter;

  @BeforeEach
  void start() {
    Notices notices = new Notices();
    notices.listen(told::add);
    painter = new CachingPainter(new Profile(home, home), notices);
  }

  private static Theme theme(String members) {
    return Samples.read(json("{'format': 1, " + members + "}"), FILES).theme();
  }

  private Picture paint(Theme theme, Look look, Shade... shades) {
    return painter.sprite(theme, game, look, Set.of(shades), SIDE, SIDE, Language.ENGLISH);
  }

  private static int middle(Picture picture) {
    return picture.pixel(picture.width() / 2, picture.height() / 2);
  }

  private static int content(Picture picture) {
    return Arrays.hashCode(picture.pixels());
  }

  @Test
  void aDrawnShapeThatLooksLikeAPieceOfTheThemeIsPassedOver() {
    int disc = 5;
    Map<String, byte[]> files = Map.of("a.svg", disc(Looks.defaultColour(disc)));
    int[] drawn = paint(Theme.plain(), Look.piece(disc)).pixels();
    Theme first = Samples.read(json("{'format': 1, 'pieces': ['a.svg']}"), files).theme();
    Theme later = Samples.read(json("{'format': 2, 'pieces': ['a.svg']}"), files).theme();
    assertThat(paint(first, Look.piece(disc)).pixels()).isEqualTo(drawn);
    assertThat(IntStream.range(1, 9).mapToObj(kind -> paint(later, Look.piece(kind)).pixels()))
        .noneMatch(pixels -> Arrays.equals(pixels, drawn));
  }

  @Test
  void artComesFromTheGamesEntryThenTheRoleThenTheGameThenTheHost() {
    Look lamp = Look.art("lamp");
    String role = "'art': {'lamp': 'red.svg'}";

    assertThat(
            middle(
                paint(theme(role + ", 'games': {'lamps': {'art': {'lamp': 'blue.svg'}}}"), lamp)))
        .isEqualTo(BLUE);
    assertThat(middle(paint(theme(role), lamp))).isEqualTo(RED);
    assertThat(middle(paint(Theme.plain(), lamp)))
        .as("currentColor")
        .isEqualTo(Palette.PLAIN.accent());
    assertThat(Colours.alpha(middle(paint(Theme.plain(), Look.art("absent"))))).isEqualTo(255);
  }

  @Test
  void artKeepsItsProportionsUnlessItAsksNotTo() {
    Function<String, ArgbRaster> wide =
        name ->
            painter
                .sprite(Theme.plain(), game, Look.art(name), Set.of(), 60, 20, Language.ENGLISH)
                .raster()
                .trimmed();

    assertThat(wide.apply("lamp").width()).isEqualTo(20);
    assertThat(wide.apply("beam").width()).isEqualTo(60);
  }

  @Test
  void noTwoKindsOrRanksLookAlikeHoweverFewTheThemeGives() {
    Theme theme = theme("'pieces': ['red.svg', 'red.svg', 'gone.svg'], 'ranks': ['#F9BC62']");

    assertThat(IntStream.range(0, 180).mapToObj(kind -> content(paint(theme, Look.piece(kind)))))
        .doesNotHaveDuplicates();
    assertThat(
            IntStream.range(0, 60)
                .mapToObj(rank -> painter.mainColour(theme, game, Look.rank(rank))))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"blank.svg", "broken.png"})
  void aBadPictureGivesWayToAShapeWithOneNotice(String file) {
    Theme theme = theme("'pieces': ['" + file + "']");

    assertThat(paint(theme, Look.piece(0)).pixels())
        .isEqualTo(paint(Theme.plain(), Look.piece(0)).pixels());
    paint(theme, Look.piece(0), Shade.COVERED);
    assertThat(told).singleElement().asString().contains(file);
  }

  @Test
  void aPhotographIsFramedUnlessTheThemeSaysNot() {
    ArgbRaster framed = paint(theme("'pieces': ['photo.png']"), Look.piece(0)).raster();
    ArgbRaster whole =
        paint(theme("'pieces': [{'picture': 'photo.png', 'frame': false}]"), Look.piece(0))
            .raster();
    int rim = ShadePainter.bleed(SIDE) + 2;

    assertThat(framed.colour(framed.width() / 2, framed.height() / 2)).isEqualTo(GREEN);
    assertThat(Colours.red(framed.colour(rim, framed.height() / 2))).isGreaterThan(128);
    assertThat(whole.colour(rim, whole.height() / 2)).isEqualTo(GREEN);
  }

  @ParameterizedTest
  @EnumSource(value = Shade.class, names = "GHOST", mode = EnumSource.Mode.EXCLUDE)
  void aShadeShowsWithoutColour(Shade shade) {
    ArgbRaster bare = paint(Theme.plain(), Surface.TILE).raster();
    ArgbRaster shaded = paint(Theme.plain(), Surface.TILE, shade).raster();
    int ground = SurfaceColours.of(Theme.plain(), "", Surface.BOARD).visibleFill();
    int changed = 0;
    for (int y = 0; y < bare.height(); y++) {
      for (int x = 0; x < bare.width(); x++) {
        changed +=
            Colours.contrast(
                        Colours.over(bare.colour(x, y), ground),
                        Colours.over(shaded.colour(x, y), ground))
                    > 1.8
                ? 1
                : 0;
      }
    }

    assertThat(changed).isGreaterThan(SIDE * SIDE / 50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "128", "131072", "胜利"})
  void aLabelIsCentredAndKeepsClearOfItsTilesEdge(String words) {
    Theme theme = theme("'ranks': [{'fill': '#FFF', 'text': '#00F'}]");
    Picture tile =
        painter.sprite(
            theme,
            game,
            Look.rank(0).with(Look.label(Text.plain(words))),
            Set.of(),
            200,
            200,
            Language.ENGLISH);
    IntSummaryStatistics across =
        IntStream.range(0, tile.pixels().length)
            .filter(at -> tile.pixels()[at] == BLUE)
            .map(at -> at % tile.width() - tile.bleed())
            .summaryStatistics();

    assertThat(across.getMin()).isBetween(12, 85);
    assertThat(across.getMin() + across.getMax()).isBetween(195, 203);
  }

  @Test
  void aLabelShowsEvenIfTheThemeWouldHideIt() {
    SurfaceColours colours =
        SurfaceColours.of(theme("'ranks': [{'fill': '#EEE', 'text': '#FFF'}]"), "", 0);
    Picture alone = paint(Theme.plain(), Look.label(Text.plain(8)));

    assertThat(Colours.contrast(colours.ink(), colours.visibleFill()))
        .isGreaterThan(Colours.LARGE_CONTRAST);
    assertThat(IntStream.of(alone.pixels()).filter(pixel -> Colours.alpha(pixel) == 255))
        .contains(Colours.WHITE)
        .anyMatch(pixel -> Colours.contrast(pixel, Colours.WHITE) > 7);
  }

  @Test
  void aLabelFollowsTheLanguage() {
    Look win = Look.label(Text.of("win"));

    assertThat(
            painter
                .sprite(Theme.plain(), game, win, Set.of(), SIDE, SIDE, Language.CHINESE)
                .pixels())
        .isEqualTo(paint(Theme.plain(), Look.label(Text.plain("胜利"))).pixels())
        .isNotEqualTo(paint(Theme.plain(), win).pixels());
  }

  @Test
  void sparksTakeTheColourOfThePiece() {
    Theme theme = theme("'pieces': ['blue.svg', {'picture': 'red.svg', 'colour': '#0F0'}]");

    assertThat(Colours.hue(painter.mainColour(theme, game, Surface.TILE.with(Look.piece(0)))))
        .isBetween(235.0, 245.0);
    assertThat(painter.mainColour(theme, game, Look.piece(1))).isEqualTo(GREEN);
  }

  @Test
  void aSceneIsFittedClippedAndDrawnByDepth() {
    Theme theme = theme("'pieces': ['red.svg', 'blue.svg']");
    Scene scene =
        new Scene(
            1,
            1,
            List.of(
                Sprite.of("top", Box.UNIT, Look.piece(0)).withDepth(1),
                Sprite.of("under", Box.UNIT, Look.piece(1)),
                Sprite.of("outside", Box.UNIT.shift(-0.9, 0), Look.piece(1))));
    Picture picture = painter.scene(theme, game, scene, 120, 40, Language.ENGLISH);

    assertThat(middle(picture)).isEqualTo(RED);
    assertThat(picture.pixel(30, 20)).isZero();
    assertThat(painter.snapshot(theme, game, scene, 120, 40, Language.ENGLISH).raster().isOpaque())
        .isTrue();
  }

  @Test
  void everyLookCanBePaintedAtAnySize() {
    Theme theme =
        theme("'corner': 0.5, 'ranks': [{'portrait': 'photo.png'}], 'pieces': ['photo.png']");
    List<Look> looks = new ArrayList<>(List.of(Surface.values()));
    looks.addAll(
        List.of(
            Look.rank(0),
            Look.rank(Integer.MAX_VALUE),
            Look.piece(0),
            Look.piece(Integer.MAX_VALUE),
            Look.art("lamp")));
    for (Look look : looks) {
      for (int[] size : new int[][] {{0, 0}, {1, 50}, {50, 2}}) {
        Look stack =
            look.with(Look.label(Text.plain("\u200B")), new Box(-1, 0, 9, 0.001))
                .with(Look.label(Text.plain(1)));
        Picture picture =
            painter.sprite(
                theme, game, stack, EnumSet.allOf(Shade.class), size[0], size[1], Language.ENGLISH);
        assertThat(picture.width() - 2 * picture.bleed()).isEqualTo(Math.max(1, size[0]));
      }
    }
  }

  @Test
  void theCachesKeepNoThemeOrGameAlive() {
    List<WeakReference<Object>> painted = paintAndLetGo();
    System.gc();

    assertThat(painted).allMatch(reference -> reference.refersTo(null));
  }

  private List<WeakReference<Object>> paintAndLetGo() {
    Theme theme = theme("'pieces': ['red.svg', 'broken.png']");
    try (Game passing = Samples.game()) {
      Look look = Look.piece(0).with(Look.piece(1)).with(Look.art("lamp"));
      painter.sprite(theme, passing, look, Set.of(), SIDE, SIDE, Language.ENGLISH);
      painter.sprite(theme, passing, Look.art("lamp"), Set.of(), SIDE, SIDE, Language.ENGLISH);
      return List.of(new WeakReference<>(theme.files()), new WeakReference<>(passing));
    }
  }

  @Test
  void whatStoodInForARemovedThemeOrGameIsNotKept() {
    Theme theme = theme("'pieces': ['red.svg']");
    Theme removed =
        new Theme(
            theme.id(),
            theme.fingerprint(),
            1,
            theme.name(),
            theme.about(),
            theme.credit(),
            theme.palette(),
            theme.design(),
            ThemeFiles.NONE,
            ThemeFiles.NONE);
    Game closed = Samples.game();
    closed.close();
    paint(removed, Look.piece(0));
    painter.sprite(theme, closed, Look.art("beam"), Set.of(), SIDE, SIDE, Language.ENGLISH);

    assertThat(middle(paint(theme, Look.piece(0)))).isEqualTo(RED);
    assertThat(middle(paint(theme, Look.art("beam")))).isEqualTo(GREEN);
  }

  @ParameterizedTest
  @MethodSource("parlour.host.art.Samples#shippedThemes")
  void everyInkOfAShippedThemeIsLegibleOnEverySurface(Path folder) {
    Theme theme = Samples.shipped(folder.getFileName().toString()).orElseThrow();
    for (Surface surface : Surface.values()) {
      SurfaceColours ground = SurfaceColours.of(theme, "", surface);
      for (Ink ink : Ink.values()) {
        assertThat(
                Colours.contrast(
                    new InkColours(theme, "").ofLabel(ink, ground), ground.visibleFill()))
            .as("%s on %s", ink, surface)
            .isGreaterThanOrEqualTo(Colours.TEXT_CONTRAST);
      }
    }
  }

  @Test
  void aFillTakesItsInkFromTheThemeOrElseThePiece() {
    Theme theme = theme("'inks': {'red': '#F00'}, 'pieces': [{}, {'colour': '#00F'}]");
    assertThat(paint(theme, Look.fill(Ink.series(1))).pixels())
        .hasSize(SIDE * SIDE)
        .containsOnly(BLUE);
    assertThat(Colours.hue(middle(paint(theme, Look.fill(Ink.RED))))).isZero();
    assertThat(paint(theme, Look.line(Ink.RED)).pixel(0, 0)).isZero();
    assertThat(paint(theme, Look.invisible()).pixels()).containsOnly(0);
    assertThat(Colours.alpha(middle(paint(theme, Look.fill(Ink.RED), Shade.GHOST))))
        .isBetween(90, 140);
  }

  @Test
  void aSceneTurnsItsSpritesClockwise() {
    Sprite line = Sprite.line("line", Box.UNIT, Box.UNIT.shift(3, 3), 0.5, Ink.PLAIN);
    Picture picture =
        painter.scene(
            Theme.plain(), game, new Scene(4, 4, List.of(line)), 40, 40, Language.ENGLISH);
    assertThat(Colours.alpha(picture.pixel(32, 32))).isEqualTo(255);
    assertThat(List.of(picture.pixel(32, 8), picture.pixel(32, 20))).containsOnly(0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.01, 0.1, 0.3})
  void theShadowsOfAPileDoNotAddUpToBlack(double offset) {
    List<Sprite> cards =
        IntStream.range(0, 30)
            .mapToObj(i -> Sprite.of("card-" + i, Box.UNIT.shift(1, 1 + i * offset), Surface.TILE))
            .toList();
    Picture picture =
        painter.scene(Theme.plain(), game, new Scene(3, 3, cards), 300, 300, Language.ENGLISH);
    assertThat(
            IntStream.range(0, 300)
                .map(y -> Colours.alpha(picture.pixel(99, y)))
                .max()
                .orElseThrow())
        .isBetween(15, 100);
  }

  @Test
  void aLabelLeavesAPortraitWhole() {
    Theme theme = theme("'ranks': [{'portrait': 'photo.png'}]");
    Function<String, Long> showing =
        words ->
            IntStream.of(paint(theme, Look.rank(0).with(Look.label(Text.plain(words)))).pixels())
                .filter(pixel -> pixel == GREEN)
                .count();
    assertThat(showing.apply("2048")).isEqualTo(showing.apply(" ")).isPositive();
  }

  @Test
  void aPreviewSaysNothingOfABadPicture() {
    painter.pieces(theme("'pieces': ['broken.png']"), 1, SIDE);
    assertThat(told).isEmpty();
  }

  @Test
  void aSpriteFarLargerThanItsSceneStillShows() {
    Scene scene = new Scene(1, 1, List.of(Sprite.of("vast", Box.UNIT.inset(-3.5), Look.piece(0))));
    assertThat(
            painter
                .scene(theme("'pieces': ['red.svg']"), game, scene, 60, 60, Language.ENGLISH)
                .pixels())
        .containsOnly(RED);
  }
}
