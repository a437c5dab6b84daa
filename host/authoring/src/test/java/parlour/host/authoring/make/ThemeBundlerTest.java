package parlour.host.authoring.make;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static parlour.host.authoring.Samples.BLUE;
import static parlour.host.authoring.Samples.RED;
import static parlour.host.authoring.Samples.disc;
import static parlour.host.authoring.Samples.json;
import static parlour.host.authoring.Samples.photo;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.read.ParsedTheme;
import parlour.host.authoring.Samples;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.BitmapImage;
import parlour.host.media.image.Java2D;

class ThemeBundlerTest {
  @TempDir Path home;
  private final List<Notice> told = new ArrayList<>();
  private ThemeBundler bundler;

  @BeforeEach
  void start() {
    Notices notices = new Notices();
    notices.listen(told::add);
    bundler =
        new ThemeBundler(new Profile(home.resolve("profile"), home.resolve("product")), notices);
  }

  private Path folder(Map<String, byte[]> files) throws IOException {
    return Samples.write(home.resolve("My Cats"), files);
  }

  private Path zip(Charset names, Map<String, byte[]> files) throws IOException {
    Path file = home.resolve("My Cats.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return file;
  }

  private Path jar(Path source) throws IOException {
    return Files.write(home.resolve("made.jar"), bundler.make(source));
  }

  private Theme made(Path source) throws IOException {
    try (ThemeSource jar = ThemeSource.open(jar(source))) {
      ParsedTheme parsedTheme = jar.readTheme(id -> Optional.empty());
      assertThat(parsedTheme.findings()).isEmpty();
      return parsedTheme.theme();
    }
  }

  private static Stream<String> names(Theme theme) {
    return theme.design().pieces("").stream().map(piece -> piece.name().orElseThrow().toString());
  }

  private static Map<String, byte[]> photos(String... names) {
    Map<String, byte[]> photos = new HashMap<>();
    for (String name : names) {
      photos.put(name, photo(Colours.hsl(photos.size() * 47, 0.7, 0.3 + photos.size() * 0.01)));
    }
    return photos;
  }

  @ParameterizedTest
  @CsvSource({
    "My Cats, my-cats",
    "Crème Brûlée (2), creme-brulee-2",
    "ＡＢＣ_1, abc-1",
    "Tom’s, toms"
  })
  void theIdComesFromTheName(String name, String id) {
    assertThat(SourceNames.id(name)).isEqualTo(id);
  }

  @Test
  void namesWithNoLatinLettersStillGetIdsOfTheirOwn() {
    assertThat(Stream.of("猫", "狗", "猫 pets", "狗 pets", "!!", "x".repeat(90)).map(SourceNames::id))
        .doesNotHaveDuplicates()
        .allMatch(id -> id.matches("[a-z0-9][a-z0-9-]{0,39}"));
  }

  @Test
  void picturesBecomeABundleWithTheSameBytesEachTime() throws IOException {
    Path folder = folder(photos("IMG_0012.JPG", "b.png"));
    try (JarFile jar = new JarFile(jar(folder).toFile())) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Bundle-SymbolicName"))
          .isEqualTo("parlour.theme.my-cats");
    }
    assertThat(bundler.make(folder)).isEqualTo(bundler.make(folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "UTF-8"})
  void aZipIsTakenAsItComes(String charset) throws IOException {
    Map<String, byte[]> files =
        photos(
            "相册/小猫 10.png",
            "相册/小猫 2.PNG",
            "相册\\Tom.png",
            "__MACOSX/相册/a.png",
            "相册/._Tom.png",
            "相册/.DS_Store",
            "相册/Thumbs.db",
            "../up.png");

    assertThat(names(made(zip(Charset.forName(charset), files))))
        .containsExactly("Tom", "小猫 2", "小猫 10");
    assertThat(told).isEmpty();
  }

  @Test
  void aGbkNameThatCouldPassForUtf8IsReadLikeItsNeighbours() throws IOException {
    Path zip = zip(Charset.forName("GBK"), photos("猫.png", "小狗.png"));

    assertThat(names(made(zip))).containsExactlyInAnyOrder("猫", "小狗");
  }

  @Test
  void aDamagedZipIsExplainedInPlainWords() throws IOException {
    Path zip = zip(UTF_8, photos("a.png"));
    byte[] bytes = Files.readAllBytes(zip);
    bytes[0] = 0;
    Files.write(zip, bytes);

    assertThatThrownBy(() -> bundler.make(zip))
        .hasMessageContainingAll("a.png", "the zip is damaged");
  }

  @Test
  void powersOfTwoFillTheirRanksAndBackgroundTheBackdrop() throws IOException {
    Theme theme = made(folder(photos("2.png", "4.png", "16.png", "tom.png", "Background.jpg")));

    assertThat(theme.design().backdrop()).isPresent();
    assertThat(theme.design().ranks(""))
        .extracting(rank -> rank.portrait().isPresent())
        .containsExactly(true, true, false, true);
    assertThat(names(theme)).containsExactly("tom", "2", "4", "16");
  }

  @Test
  void picturesThatAreOnlyCountedFillTheRanksInOrder() throws IOException {
    Theme theme = made(folder(photos("10.png", "1.png", "2.png", "3.png", "4.png")));

    assertThat(names(theme)).containsExactly("1", "2", "3", "4", "10");
    assertThat(theme.design().ranks("").get(0).portrait())
        .isEqualTo(theme.design().pieces("").get(0).picture());
  }

  @Test
  void aCopyOfAPictureIsNotASecondKind() throws IOException {
    assertThat(names(made(folder(Map.of("a.svg", disc(RED), "a copy.svg", disc(RED))))))
        .containsExactly("a");
  }

  @Test
  void aStickerIsTrimmedToASquare() {
    ArgbRaster sticker = new ArgbRaster(300, 100);
    sticker.draw(ArgbRaster.filled(50, 50, RED), 10, 10);
    ArgbRaster cut =
        new BitmapImage(ImportedPicture.piece("a.png", Java2D.png(sticker)).thumbnail())
            .fitted(20, 20);
    assertThat(cut.colour(2, 2)).isEqualTo(RED);
    assertThat(cut.colour(17, 17)).isEqualTo(RED);
    assertThat(cut.isOpaque()).isFalse();
  }

  @Test
  void aFormatThatCannotBeReadIsNamedOnceAndSkipped() throws IOException {
    Path folder = folder(Map.of("a.svg", disc(RED), "IMG_1.HEIC", json("....ftypheic")));
    bundler.make(folder);

    assertThat(names(made(folder))).containsExactly("a");
    assertThat(told).singleElement().asString().contains("IMG_1.HEIC", "HEIC format");
  }

  @Test
  void withNothingToReadItIsRefused() throws IOException {
    Path folder = folder(Map.of("IMG_1.HEIC", json("....ftypheic"), "fake.zip", json("PK")));

    assertThatThrownBy(() -> bundler.make(folder)).hasMessageContaining("IMG_1.HEIC");
    assertThatThrownBy(() -> bundler.make(folder.resolve("fake.zip")))
        .hasMessageContaining("not a folder or a zip");
    assertThatThrownBy(() -> bundler.make(folder.resolve("gone")))
        .hasMessageContaining("does not exist");
  }

  @Test
  void thePaletteFollowsThePicturesAndNeedsNoMending() throws IOException {
    for (int hue = 15; hue < 360; hue += 45) {
      for (double lightness : new double[] {0.1, 0.7}) {
        Palette palette =
            made(folder(Map.of("a.png", photo(Colours.hsl(hue, 0.9, lightness))))).palette();

        assertThat(Colours.hue(palette.accent())).isCloseTo(hue, within(10.0));
        assertThat(palette.isDark()).isEqualTo(lightness < 0.5);
      }
    }
  }

  @Test
  void anAuthorsThemeIsUnwrappedAndCarriesNoCode() throws IOException {
    Path zip =
        zip(
            UTF_8,
            Map.of(
                "outer/Theme.JSON",
                    json("{'format': 1, 'id': 'tabby', 'version': 2, 'pieces': ['a.svg']}"),
                "outer/a.svg", disc(RED),
                "outer/Run.class", json("code"),
                "beside.svg", disc(RED)));

    try (JarFile jar = new JarFile(jar(zip).toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .containsExactly(JarFile.MANIFEST_NAME, "a.svg", "theme.json");
      assertThat(jar.getManifest().getMainAttributes().values())
          .contains("parlour.theme.tabby", "2.0.0");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkCannotBringInAFileFromOutside() throws IOException {
    Path folder = folder(photos("a.png"));
    Files.createSymbolicLink(
        folder.resolve("b.png"), Files.write(home.resolve("private.png"), photo(BLUE)));

    assertThat(names(made(folder))).containsExactly("a");
  }

  @Test
  void verifyingTellsOfMistakesAndRefusesWhatCannotBeRead() throws IOException {
    bundler.verify(zip(UTF_8, Map.of("theme.json", json("{'format': 1, 'pieces': ['gone.svg']}"))));
    Path broken = zip(UTF_8, Map.of("theme.json", json("{\n'format': 1 'id'")));

    assertThat(told).singleElement().asString().contains("pieces[0]", "gone.svg");
    assertThatThrownBy(() -> bundler.verify(broken)).hasMessageContaining("line 2");
  }

  @Test
  void tooManyFilesAreRefused() throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    IntStream.rangeClosed(0, ThemeLimits.FILES).forEach(i -> files.put(i + ".png", new byte[0]));
    Path zip = zip(UTF_8, files);

    assertThatThrownBy(() -> bundler.make(zip)).hasMessageContaining("limit of 5000 files");
  }

  @Test
  void anOversizedThemeIsRefusedBeforeItIsRead() throws IOException {
    Path folder =
        folder(
            Map.of(
                "theme.json",
                json(
                    "{'format': 1, 'pieces': ['0.png', '1.png', '2.png', '3.png', '4.png', 'vast.png']}")));
    grow(folder.resolve("sketches.psd"), ThemeLimits.THEME_MB + 1);
    assertThat(bundler.make(folder)).hasSizeLessThan(1000);
    for (int i = 0; i < 5; i++) {
      grow(folder.resolve(i + ".png"), ThemeLimits.FILE_MB);
    }
    assertThatThrownBy(() -> bundler.make(folder)).hasMessageContaining("256 MB");
    grow(folder.resolve("vast.png"), ThemeLimits.FILE_MB + 1);
    assertThatThrownBy(() -> bundler.make(folder)).hasMessageContainingAll("vast.png", "64 MB");
  }

  private static void grow(Path file, int megabytes) throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((long) megabytes << 20);
    }
  }
}
