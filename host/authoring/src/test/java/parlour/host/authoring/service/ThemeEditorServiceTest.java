package parlour.host.authoring.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.host.authoring.Samples.BLUE;
import static parlour.host.authoring.Samples.GREEN;
import static parlour.host.authoring.Samples.RED;
import static parlour.host.authoring.Samples.disc;
import static parlour.host.authoring.Samples.json;
import static parlour.host.authoring.Samples.photo;
import static parlour.host.authoring.Samples.svg;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.sound.sampled.AudioFormat;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Surface;
import parlour.host.art.Credit;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.ThemeDesign;
import parlour.host.authoring.Samples;
import parlour.host.authoring.check.GameNameChecker;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.write.ThemeZip;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.Java2D;
import parlour.host.media.image.PictureRef;

class ThemeEditorServiceTest {
  private static final int SKIN = 0xFFE0A884;
  private static final byte[] TRIANGLE = svg("<path d='M5 0L10 10H0Z' fill='red'/>");

  @TempDir Path home;
  private ThemeEditorService editor;
  private int folders;

  @BeforeEach
  void start() throws IOException {
    Samples.write(
        home,
        Map.of(
            "plugins/game.jar",
            ThemeZip.of(Map.of("a/Game.class", new byte[0], "a/art/colour-bomb.svg", TRIANGLE))));
    editor =
        new ThemeEditorService(
            new Profile(home, home.resolve("product")), (String id) -> Samples.shipped(id));
  }

  private ThemeDraft open(Map<String, byte[]> files) throws IOException {
    return editor.open(List.of(Samples.write(home.resolve("skin " + ++folders), files)));
  }

  private static List<String> names(ThemeDraft draft) {
    return draft.pieces().stream().map(piece -> piece.name().orElseThrow().toString()).toList();
  }

  private ArgbRaster shown(ThemeDraft draft, int piece) {
    return editor
        .preview(draft, draft.pieces().get(piece).picture().orElseThrow(), 40, 40)
        .raster();
  }

  private static byte[] sticker(byte[] svg, int side) {
    return Java2D.png(DecodedImage.read(svg, RED, side).fitted(side, side));
  }

  private static byte[] portrait(int width, int height, int faceX, int faceY) {
    ArgbRaster photo = ArgbRaster.filled(width, height, 0xFF507090);
    photo.draw(ArgbRaster.filled(40, 40, SKIN), faceX, faceY);
    return Java2D.jpeg(photo);
  }

  private static ArgbRaster sheet(int columns, int rows) {
    ArgbRaster sheet = new ArgbRaster(16 * columns, 16 * rows);
    for (int cell = 0; cell < columns * rows; cell++) {
      sheet.draw(
          ArgbRaster.filled(12, 12, Colours.hsl(cell * 50, 1, 0.4)),
          16 * (cell % columns) + 2,
          16 * (cell / columns) + 2);
    }
    return sheet;
  }

  @Test
  void everyFileIsUsedOrNamed() throws IOException {
    byte[] sound = Samples.wav(AudioFormat.Encoding.PCM_SIGNED, 24);
    ThemeDraft draft =
        open(
            Map.of(
                "bg.jpg",
                photo(BLUE),
                "Swap.wav",
                sound,
                "meow.wav",
                sound,
                "win.mp3",
                json("ID3"),
                "LICENSE.txt",
                json("CC0"),
                "download",
                photo(GREEN),
                "Colour Bomb.svg",
                disc(RED),
                "clip.mp4",
                json("....ftypmp42")));

    assertThat(names(draft)).containsExactly("download");
    assertThat(draft.design().backdrop()).isPresent();
    assertThat(draft.design().art("any", "colour-bomb")).isPresent();
    assertThat(draft.theme().sound("swap")).isPresent();
    assertThat(draft.finish("a")).containsKey("LICENSE.txt");
    assertThat(draft.notes())
        .extracting(ThemeFinding::file)
        .containsExactly("clip.mp4", "Colour Bomb.svg", "meow.wav", "win.mp3");
  }

  @Test
  void onePictureInSeveralSizesIsOneKindFromItsLargestFile() throws IOException {
    ThemeDraft draft =
        open(
            Map.of(
                "32/a.png",
                sticker(disc(RED), 32),
                "128/a.png",
                sticker(disc(RED), 128),
                "b.png",
                sticker(TRIANGLE, 48),
                "b@2x.png",
                sticker(TRIANGLE, 96),
                "other/a.png",
                sticker(disc(BLUE), 64)));

    assertThat(draft.pieces())
        .extracting(piece -> draft.files().origin(piece.picture().orElseThrow().path()))
        .containsExactly("128/a.png", "other/a.png", "b@2x.png");
    assertThat(draft.notes()).extracting(ThemeFinding::file).containsExactly("32/a.png", "b.png");
  }

  @ParameterizedTest
  @CsvSource({"6, 1", "4, 3"})
  void aSheetIsCutByItselfAndCanBeCutAgain(int columns, int rows) throws IOException {
    ThemeDraft draft = open(Map.of("gems.png", Java2D.png(sheet(columns, rows))));

    assertThat(draft.pieces()).hasSize(columns * rows);
    assertThat(shown(draft, 0).pixels()).containsOnly(0, Colours.hsl(0, 1, 0.4));
    assertThat(names(editor.cutSheet(draft, 3, 2, 1))).containsExactly("gems 1", "gems 2");
  }

  @ParameterizedTest
  @CsvSource({"200, 450, 80, 10", "200, 450, 80, 380", "450, 200, 390, 60"})
  void theCropOfAPhotographHoldsItsFace(int width, int height, int x, int y) throws IOException {
    ArgbRaster crop = shown(open(Map.of("a.jpg", portrait(width, height, x, y))), 0);
    assertThat(
            IntStream.of(crop.pixels())
                .filter(pixel -> Colours.distance(pixel, SKIN) < 0.2)
                .count())
        .isGreaterThan(48);
  }

  @Test
  void aSheetOnAnOpaqueGroundIsNamedAsOne() throws IOException {
    ArgbRaster sheet = ArgbRaster.filled(100, 70, 0xFFFF00FF);
    for (int cell = 0; cell < 6; cell++) {
      sheet.draw(ArgbRaster.filled(20, 24, GREEN), 5 + 33 * (cell % 3), 5 + 35 * (cell / 3));
    }
    assertThat(open(Map.of("a.png", Java2D.png(sheet))).notes())
        .singleElement()
        .asString()
        .contains("sprite sheet");
  }

  @Test
  void aSmallCopyWithAFaintFringeIsTheSamePicture() throws IOException {
    ArgbRaster large = ArgbRaster.filled(104, 104, BLUE).padded(12);
    ArgbRaster small = ArgbRaster.filled(32, 32, 0x0A0000FF);
    small.drawCentred(ArgbRaster.filled(26, 26, BLUE));
    assertThat(names(open(Map.of("32/a.png", Java2D.png(small), "128/a.png", Java2D.png(large)))))
        .containsExactly("a");
  }

  @Test
  void aLogoOnWhiteIsShownWholeWithoutItsMargin() throws IOException {
    ArgbRaster logo = ArgbRaster.filled(400, 200, Colours.WHITE);
    logo.draw(ArgbRaster.filled(300, 120, BLUE), 60, 40);
    PictureRef picture =
        open(Map.of("logo.png", Java2D.png(logo))).pieces().get(0).picture().orElseThrow();

    assertThat(picture.whole()).isTrue();
    assertThat(picture.crop().width()).isBetween(0.75, 0.85);
  }

  @Test
  void aPieceThatCannotBeSeenGetsAnOutlineOrElseAWarning() throws IOException {
    ThemeDraft draft =
        open(
            Map.of(
                "background.png",
                photo(0xFF0A0A14),
                "ring.svg",
                svg("<circle cx='5' cy='5' r='4' fill='none' stroke='black' stroke-width='.4'/>")));

    assertThat(editor.check(draft)).isEmpty();
    assertThat(editor.check(editor.outline(draft, 0, false)))
        .singleElement()
        .asString()
        .contains("pieces[0]", "hardly be seen");
  }

  @Test
  void tilesFollowThePiecesThroughEachEdit() throws IOException {
    ThemeDraft draft = open(Map.of("a.svg", disc(RED), "b.svg", TRIANGLE, "c.svg", disc(BLUE)));
    ThemeDraft edited = PieceEdits.restore(PieceEdits.remove(PieceEdits.move(draft, 2, 0), 1), 0);

    assertThat(names(edited)).containsExactly("c", "b", "a");
    assertThat(edited.design().ranks("").get(0).portrait())
        .isEqualTo(draft.pieces().get(2).picture());
    assertThat(edited.theme()).isNotEqualTo(draft.theme());
  }

  @ParameterizedTest
  @MethodSource("parlour.host.authoring.Samples#shippedThemes")
  void aThemeIsWrittenAsItWasRead(Path folder) {
    ThemeDraft draft = editor.open(List.of(folder));
    ThemeDraft again = editor.open(List.of(editor.save(draft, "copy")));

    assertThat(again.design().mapPaths(path -> "a"))
        .isEqualTo(draft.design().mapPaths(path -> "a"));
    assertThat(again.palette()).isEqualTo(draft.palette());
    assertThat(again.name().in(Language.CHINESE)).isEqualTo(draft.name().in(Language.CHINESE));
  }

  @Test
  void anExportHoldsNothingThatWasCroppedAwayAndKeepsCreditAsText() throws IOException {
    Credit credit = new Credit("\"Ann\" <b>{0}\\", "CC0", "file:///a", List.of());
    editor.export(
        open(Map.of("a.jpg", portrait(200, 450, 80, 10))).withCredit(credit),
        "a",
        home.resolve("a.zip"));
    ThemeDraft received = editor.open(List.of(home.resolve("a.zip")));

    assertThat(received.credit()).isEqualTo(credit);
    assertThat(received.design().paths())
        .singleElement()
        .satisfies(
            path ->
                assertThat(
                        DecodedImage.read(received.files().read(path).orElseThrow(), RED, 999)
                            .aspect())
                    .isEqualTo(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"IBM850", "UTF-8", "windows-1252"})
  void aWindowsZipsNamesAreRead(String charset) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(
            Files.newOutputStream(home.resolve("a.zip")), Charset.forName(charset))) {
      zip.putNextEntry(new ZipEntry("Käse süß.svg"));
      zip.write(TRIANGLE);
    }
    assertThat(names(editor.open(List.of(home.resolve("a.zip"))))).containsExactly("Käse süß");
  }

  @Test
  void aThemeJsonSavedByNotepadIsUsed() throws IOException {
    ThemeDraft draft =
        open(
            Map.of(
                "theme.json.txt",
                json("{'format': 1, 'palette': {'background': 'navy'}}"),
                "a.svg",
                TRIANGLE));
    assertThat(draft.palette().background()).isEqualTo(0xFF000080);
    assertThat(draft.notes()).extracting(ThemeFinding::file).containsExactly("a.svg");
  }

  @Test
  void aKdiamondThemeIsReadFromItsDescriptionItsFolderOrItsArchive() throws IOException {
    Map<String, byte[]> files =
        Map.of(
            "gems.desktop",
                json(
                    "[KGameTheme]\r\nName=Gems\r\nName[zh_CN]=宝石\r\nAuthor=Ann\r\nFileName=gems.svgz\r\n"),
            "gems.svgz",
                Samples.gzip(
                    svg(
                        "<rect id='kdiamond-background' width='10' height='10' fill='navy'/><circle id='kdiamond-red' r='1' fill='red'/><rect id='kdiamond-green' width='1' height='1' fill='lime'/>")));
    Path folder = Samples.write(home.resolve("kde"), files);
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(
            new GZIPOutputStream(Files.newOutputStream(home.resolve("gems.tar.gz"))))) {
      for (String name : files.keySet()) {
        tar.putArchiveEntry(new TarArchiveEntry(folder.resolve(name), "./gems/" + name));
        tar.write(files.get(name));
        tar.closeArchiveEntry();
      }
    }
    for (Path source :
        List.of(folder.resolve("gems.desktop"), folder, home.resolve("gems.tar.gz"))) {
      ThemeDraft draft = editor.open(List.of(source));
      assertThat(names(draft)).containsExactly("red", "green");
      assertThat(shown(draft, 0).colour(20, 20)).isEqualTo(RED);
      assertThat(List.of(draft.name().in(Language.CHINESE), draft.credit().author()))
          .containsExactly("宝石", "Ann");
      assertThat(draft.design().backdrop()).isPresent();
    }
    Files.delete(folder.resolve("gems.svgz"));
    assertThatThrownBy(() -> editor.open(List.of(folder)))
        .hasMessageContaining("needs the file gems.svgz");
  }

  @Test
  void aKmahjonggTileSetGivesFacesAndTheTilesColour() throws IOException {
    ThemeDraft draft =
        open(
            Map.of(
                "a.desktop",
                json("[KMahjonggTileset]\nFileName=a.svg"),
                "a.svg",
                svg(
                    "<rect id='TILE_1' width='3' height='4' fill='#FFFFF0'/><circle id='ROD_1' r='1' fill='red'/>")));

    assertThat(draft.design().art("mahjong", "dots-1").flatMap(PictureRef::element))
        .contains("ROD_1");
    assertThat(draft.design().pieces("tiletray")).hasSize(1);
    assertThat(editor.colourOf(draft, Surface.TILE)).isEqualTo(0xFFFFFFF0);
  }

  @Test
  void misspeltGamesAndArtAreMistakesAndUnknownOnesNotes() {
    ThemeDesign design =
        Samples.read(
                json(
                    "{'format': 1, 'art': {'color-bomb': 'a.svg'}, 'games': {'match-3': {}, 'chess': {}}}"),
                Map.of("a.svg", TRIANGLE))
            .theme()
            .design();

    assertThat(new GameNameChecker(Map.of("match3", Set.of("colour-bomb"))).check(design))
        .satisfiesExactly(
            art -> assertThat(art).asString().contains("Did you mean \"colour-bomb\""),
            absent -> assertThat(absent.isNote()).isTrue(),
            game ->
                assertThat(game)
                    .matches(finding -> !finding.isNote())
                    .asString()
                    .contains("Did you mean \"match3\""));
  }
}
