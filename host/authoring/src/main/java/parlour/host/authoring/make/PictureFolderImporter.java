package parlour.host.authoring.make;

import static parlour.host.authoring.make.ThemeBundler.TEXTS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import parlour.host.art.Palette;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.read.ThemeReader;
import parlour.host.art.script.SoundRole;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.ImageFormat;
import parlour.host.media.image.PictureRef;
import parlour.host.media.sound.SoundFiles;

/** Makes a theme from a folder with no {@code theme.json}. Each file is used, or noted. */
public final class PictureFolderImporter {
  private static final int MAX_PIECES = 32;
  private static final int MAX_RANKS = 24;
  private static final Set<String> BACKDROP_NAMES =
      Set.of("background", "backdrop", "bg", "wallpaper", "背景", "壁纸");

  private final ThemeSource source;
  private final Set<String> artNames;
  private final PictureLoader loader;
  private final List<String> pictures = new ArrayList<>();
  private Optional<ArgbRaster> backdrop = Optional.empty();
  private ThemeDraft draft;

  /** Adds to a draft; a picture that is called as one of {@code artNames} replaces that art. */
  public PictureFolderImporter(ThemeSource source, Set<String> artNames, ThemeDraft draft) {
    this.source = source;
    this.artNames = artNames;
    this.loader = new PictureLoader(source);
    this.draft = draft;
  }

  /**
   * The draft with the files added. One that had no pieces takes its colours from them.
   *
   * @throws UserFacingException if none of them can be used
   */
  public ThemeDraft importAll() {
    ThemeDraft before = draft;
    source.paths().stream().sorted(SourceNames.NATURAL_ORDER).forEachOrdered(this::sort);
    // In 1, 2, 3, 4 the 2 and the 4 only count the pictures.
    boolean counted = pictures.stream().anyMatch(path -> SourceNames.word(path).matches("0*3"));
    Map<Boolean, List<String>> byRanked =
        pictures.stream().collect(Collectors.partitioningBy(path -> !counted && rank(path) >= 0));
    List<ImportedPicture> ranked = loader.pieces(byRanked.getOrDefault(true, List.of()), MAX_RANKS);
    List<ImportedPicture> all =
        new ArrayList<>(loader.pieces(byRanked.getOrDefault(false, List.of()), MAX_PIECES));
    all.addAll(ranked);
    Map<Integer, PictureRef> portraits = new TreeMap<>();
    for (ImportedPicture picture : all) {
      List<PictureRef> parts = addPieces(picture);
      if (ranked.contains(picture)) {
        portraits.put(rank(picture.origin()), parts.get(0));
      }
    }
    if (!portraits.isEmpty()) {
      showOnRanks(portraits);
    }
    if (draft.design().equals(before.design())) {
      throw TEXTS.error("pictures.none", source.name(), ThemeBundler.lines(loader.notes()));
    } else if (before.pieces().isEmpty()
        && before.palette().equals(Palette.PLAIN)
        && (backdrop.isPresent() || !all.isEmpty())) {
      draft =
          GeneratedPalette.of(all.stream().map(ImportedPicture::thumbnail).toList(), backdrop)
              .applyTo(draft);
    }
    return Remedies.outlineHidden(
            backdrop.isPresent() ? Remedies.fadeBackdrop(draft) : draft, before.pieces().size())
        .withNotes(loader.notes());
  }

  /** Whether a file is a picture, by its name or else by its first bytes. */
  public static boolean isPicture(ThemeSource source, String path) {
    return SourceNames.isPicture(path)
        || (!ThemeReader.isDocument(path)
            && ImageFormat.isLikelyPicture(source.head(path, ImageFormat.HEAD_BYTES)));
  }

  private void sort(String path) {
    String word = SourceNames.word(path);
    if (isPicture(source, path)) {
      sortPicture(path, word.replaceAll("[ _]", "-"));
    } else if (ThemeReader.isDocument(path)) {
      loader.read(path, draft::withDocument).ifPresent(changed -> draft = changed);
    } else if (!SourceNames.isSound(path)) {
      loader.note(path, "file.other");
    } else if (!JsonCursor.words(SoundRole.class).contains(word)) {
      loader.note(path, "sound.unnamed", JsonCursor.words(SoundRole.class));
    } else {
      loader
          .read(path, this::addSound)
          .ifPresent(file -> draft = draft.withDesign(draft.design().withSound(word, file)));
    }
  }

  private void sortPicture(String path, String word) {
    if (BACKDROP_NAMES.contains(word) && backdrop.isPresent()) {
      loader.note(path, "backdrop.second");
    } else if (BACKDROP_NAMES.contains(word)) {
      loader
          .read(path, (origin, file) -> ImportedPicture.whole(origin, file, true))
          .ifPresent(
              picture -> {
                backdrop = Optional.of(picture.thumbnail());
                draft =
                    draft.withDesign(
                        draft
                            .design()
                            .withBackdrop(Optional.of(picture.addTo(draft.files()).get(0)), 0));
              });
    } else if (artNames.contains(word)) {
      // Somebody's "star" or "rocket" may well be meant as a piece, so a plain word is both.
      boolean onlyArt = word.contains("-") || path.matches("(?is)(.*/)?art/[^/]*");
      if (!onlyArt) {
        pictures.add(path);
      }
      loader
          .read(path, (origin, file) -> ImportedPicture.whole(origin, file, false))
          .ifPresent(
              picture -> {
                Optional<PictureRef> art = Optional.of(picture.addTo(draft.files()).get(0));
                draft =
                    draft.withDesign(draft.design().withRoles(roles -> roles.withArt(word, art)));
                loader.note(path, onlyArt ? "picture.art" : "picture.art-too", word);
              });
    } else {
      pictures.add(path);
    }
  }

  private String addSound(String path, byte[] file) {
    if (SoundFiles.playable(file).isEmpty()) {
      throw TEXTS.error("sound.unplayable");
    }
    return draft.files().add("sounds/", path, file);
  }

  private List<PictureRef> addPieces(ImportedPicture picture) {
    List<PictureRef> parts = picture.addTo(draft.files());
    draft =
        PieceEdits.append(draft, PieceEdits.numbered(SourceNames.stem(picture.origin()), parts));
    if (parts.size() > 1) {
      loader.note(picture.origin(), "sheet.cut", parts.size());
    } else if (picture.mayBeSheet()
        || SourceNames.word(picture.origin()).matches(".*(sheet|sprites|tileset|atlas).*")) {
      loader.note(picture.origin(), "sheet.maybe");
    }
    return parts;
  }

  private void showOnRanks(Map<Integer, PictureRef> portraits) {
    List<SurfaceStyle> ranks =
        new ArrayList<>(PieceEdits.showOnTiles(draft, false).design().roles().ranks());
    portraits.forEach(
        (rank, picture) -> {
          ranks.addAll(
              Collections.nCopies(Math.max(0, rank + 1 - ranks.size()), SurfaceStyle.BLANK));
          ranks.set(rank, ranks.get(rank).withPortrait(Optional.of(picture)));
        });
    draft = draft.withDesign(draft.design().withRoles(roles -> roles.withRanks(ranks)));
  }

  /** The rank that a picture called 2, 4, 8 and so on fills, or -1. */
  private static int rank(String path) {
    String word = SourceNames.word(path);
    int value = word.matches("\\d{1,9}") ? Integer.parseInt(word) : 0;
    return Integer.bitCount(value) == 1 ? Integer.numberOfTrailingZeros(value) - 1 : -1;
  }
}
