package parlour.host.authoring.service;

import static parlour.host.authoring.service.ThemeAuthoringService.TEXTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.api.Box;
import parlour.api.Surface;
import parlour.host.art.Picture;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.art.paint.ImageFileCache;
import parlour.host.art.paint.SurfaceColours;
import parlour.host.art.paint.UncachedPainter;
import parlour.host.art.read.PaletteReader;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.authoring.check.Legibility;
import parlour.host.authoring.check.ThemeChecker;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.authoring.make.GeneratedPalette;
import parlour.host.authoring.make.ImportedPicture;
import parlour.host.authoring.make.Remedies;
import parlour.host.authoring.make.SpriteSheets;
import parlour.host.authoring.make.ThemeImporter;
import parlour.host.authoring.source.InstalledBundles;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.authoring.write.ThemeZip;
import parlour.host.base.profile.FileNames;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.BitmapImage;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.Java2D;
import parlour.host.media.image.PictureRef;
import parlour.host.runtime.Game;

/** Implements {@link ThemeEditor}. */
@Component(service = ThemeEditor.class)
public final class ThemeEditorService implements ThemeEditor {
  private final InstalledBundles installed;
  private final Function<String, Optional<Theme>> parents;
  private final ImageFileCache images = new ImageFileCache();

  @Activate
  public ThemeEditorService(@Reference Profile profile, @Reference Themes themes) {
    this(profile, (Function<String, Optional<Theme>>) themes::find);
  }

  ThemeEditorService(Profile profile, Function<String, Optional<Theme>> parents) {
    this.installed = new InstalledBundles(profile);
    this.parents = parents;
  }

  @Override
  public ThemeDraft open(List<Path> sources, BiConsumer<Integer, Integer> progress) {
    try (ThemeSource source = sourceOf(sources)) {
      int files = source.paths().size();
      source.reportProgressTo(read -> progress.accept(read, files));
      if (!source.hasThemeJson()) {
        return new ThemeImporter(installed).importFrom(source);
      }
      ParsedTheme parsed = source.readTheme(parents);
      return ThemeDraft.copyOf(parsed.theme())
          .withNotes(
              Stream.concat(
                      parsed.findings().stream(),
                      ThemeImporter.unusedFiles(source, parsed).stream())
                  .toList());
    }
  }

  @Override
  public ThemeDraft add(ThemeDraft draft, List<Path> files) {
    try (ThemeSource source = sourceOf(files)) {
      return new ThemeImporter(installed).addTo(draft, source);
    }
  }

  @Override
  public PictureRef read(ThemeDraft draft, Path file, boolean backdrop) {
    String name = SourceNames.ofFile(file);
    try (ThemeSource source = ThemeSource.of(List.of(file))) {
      byte[] content = source.paths().isEmpty() ? new byte[0] : source.read(source.paths().get(0));
      return ImportedPicture.whole(name, content, backdrop).addTo(draft.files()).get(0);
    } catch (UserFacingException unusable) {
      throw TEXTS.error("picture.unusable", name, unusable.reason());
    }
  }

  @Override
  public ThemeDraft cutSheet(ThemeDraft draft, int piece, int columns, int rows) {
    PictureRef sheet =
        draft.pieces().get(piece).picture().orElseThrow().withCrop(Box.UNIT).withWhole(false);
    DecodedImage file = load(draft, PictureRef.of(sheet.path()));
    List<PictureRef> cells = SpriteSheets.cells(file, sheet, columns, rows);
    return cells.isEmpty()
        ? draft
        : Remedies.outlineHidden(PieceEdits.split(draft, piece, cells), piece);
  }

  @Override
  public ThemeDraft outline(ThemeDraft draft, int piece, boolean outlined) {
    UncachedPainter painter = new UncachedPainter(draft.theme(), images);
    int ground =
        Legibility.hidingGround(
                painter.theme(), "", painter.piece("", piece, Legibility.SAMPLE_SIDE))
            .orElse(colourOf(draft, Surface.CELL));
    return PieceEdits.changePicture(
        draft,
        piece,
        picture ->
            picture.withOutline(
                Optional.of(Remedies.outlineOn(ground)).filter(colour -> outlined)));
  }

  @Override
  public ThemeDraft withBackdrop(ThemeDraft draft, Optional<PictureRef> backdrop) {
    return Remedies.fadeBackdrop(draft.withDesign(draft.design().withBackdrop(backdrop, 0)));
  }

  @Override
  public ThemeDraft withScheme(ThemeDraft draft, double hue, boolean dark) {
    return Remedies.fadeBackdrop(new GeneratedPalette(hue, dark).applyTo(draft));
  }

  @Override
  public ThemeDraft withColour(ThemeDraft draft, String key, int colour) {
    return Remedies.fadeBackdrop(
        draft.withPalette(PaletteReader.derive(Map.of(key, colour), Optional.of(draft.palette()))));
  }

  @Override
  public int colourOf(ThemeDraft draft, Surface surface) {
    return SurfaceColours.of(draft.theme(), "", surface).visibleFill();
  }

  @Override
  public Picture preview(ThemeDraft draft, PictureRef picture, int width, int height) {
    DecodedImage image = load(draft, picture);
    double tall = Math.min(height, width / image.aspect());
    return Picture.of(
        image.stretched(
            (int) Math.max(1, Math.rint(tall * image.aspect())), (int) Math.max(1, tall)),
        0);
  }

  @Override
  public Picture piece(ThemeDraft draft, int kind, int width, int height) {
    ArgbRaster raster = new ArgbRaster(width, height);
    raster.drawCentred(
        new UncachedPainter(draft.theme(), images).piece("", kind, Math.min(width, height)));
    return Picture.of(raster, 0);
  }

  @Override
  public List<String> artNames(Game game) {
    return List.copyOf(installed.artNames(game));
  }

  @Override
  public List<ThemeFinding> check(ThemeDraft draft) {
    return check(draft, images);
  }

  static List<ThemeFinding> check(ThemeDraft draft, ImageFileCache images) {
    Map<String, byte[]> files = draft.finish(draft.id());
    ParsedTheme parsed =
        ThemeReader.read(
            draft.id(),
            "draft",
            files.keySet(),
            path -> Optional.ofNullable(files.get(path)),
            id -> Optional.empty());
    return new ThemeChecker(parsed, images).check();
  }

  @Override
  public Path save(ThemeDraft draft, String id) {
    Path file =
        installed.profile().home().resolve("studio").resolve(FileNames.onThisSystem(id) + ".zip");
    write(draft, id, file);
    return file;
  }

  @Override
  public void keepUnfinished(Optional<ThemeDraft> draft) {
    try {
      if (draft.isPresent()) {
        write(draft.get(), draft.get().id(), unfinishedFile());
      } else {
        Files.deleteIfExists(unfinishedFile());
      }
    } catch (IOException e) {
      throw TEXTS.error("unwritable", unfinishedFile(), SafeFiles.cause(e));
    }
  }

  @Override
  public Optional<Path> unfinished() {
    return Optional.of(unfinishedFile()).filter(Files::isRegularFile);
  }

  @Override
  public void export(ThemeDraft draft, String id, Path file) {
    Map<PictureRef, PictureRef> cut = new HashMap<>();
    write(
        draft.withDesign(
            draft
                .design()
                .mapPictures(
                    picture -> cut.computeIfAbsent(picture, whole -> cutOut(draft, whole)))),
        id,
        file);
  }

  private Path unfinishedFile() {
    return installed.profile().home().resolve("studio").resolve("_unfinished.zip");
  }

  /** Whoever crops a photograph may not want the rest of it seen. */
  private PictureRef cutOut(ThemeDraft draft, PictureRef picture) {
    if (picture.crop().equals(Box.UNIT)
        || !(load(draft, picture.withOutline(Optional.empty())) instanceof BitmapImage part
            && part.isPhoto())) {
      return picture;
    }
    boolean lossy = SourceNames.extension(picture.path()).startsWith("j");
    byte[] content = lossy ? Java2D.jpeg(part.pixels()) : Java2D.png(part.pixels());
    return picture
        .withCrop(Box.UNIT)
        .withPath(draft.files().add("photos/", picture.path(), lossy ? ".jpg" : ".png", content));
  }

  private DecodedImage load(ThemeDraft draft, PictureRef picture) {
    try {
      return images
          .load(draft.files(), picture, draft.palette().accent(), ThemePainter.MAX_SIDE)
          .orElseThrow();
    } catch (UserFacingException unusable) {
      throw TEXTS.error(
          "picture.unusable", draft.files().origin(picture.path()), unusable.reason());
    }
  }

  private static void write(ThemeDraft draft, String id, Path file) {
    try {
      SafeFiles.write(file, ThemeZip.of(draft.finish(id)));
    } catch (IOException e) {
      throw TEXTS.error("unwritable", file, SafeFiles.cause(e));
    }
  }

  private static ThemeSource sourceOf(List<Path> paths) {
    Path first = paths.get(0);
    boolean container =
        Files.isDirectory(first)
            || ThemeSource.isKdeDownload(first)
            || SourceNames.extension(SourceNames.ofFile(first)).matches("zip|jar");
    return paths.size() == 1 && container ? ThemeSource.open(first) : ThemeSource.of(paths);
  }
}
