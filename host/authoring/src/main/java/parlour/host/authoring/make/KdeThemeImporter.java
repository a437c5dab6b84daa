package parlour.host.authoring.make;

import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.authoring.make.ThemeBundler.TEXTS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.api.Box;
import parlour.api.Surface;
import parlour.host.art.Credit;
import parlour.host.art.Palette;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.read.ThemeReader;
import parlour.host.authoring.check.Legibility;
import parlour.host.authoring.check.ThemeChecker;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.source.DesktopFile;
import parlour.host.authoring.source.DesktopFile.KdeThemeKind;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.PictureRef;
import parlour.host.media.image.SvgImage;

/** Makes a theme from a KDiamond theme, or from a KMahjongg tile set or background. */
final class KdeThemeImporter {
  private static final List<String> GEMS =
      List.of("red", "blue", "yellow", "green", "white", "black", "orange");

  /** The faces that are easiest to tell apart, as pieces. */
  private static final List<String> FACES =
      List.of(
          """
          dragon-red dots-1 bamboo-1 dragon-green dots-5 wind-east bamboo-3 flower-1
          characters-1 dots-2 dragon-white bamboo-8 season-1 dots-9 bamboo-2 wind-north
          dots-3 bamboo-6 flower-3 characters-5 dots-7 season-3"""
              .split("\\s"));

  /** Each face has a hairline around it, which only gives it its size. */
  private static final Box INSIDE_FRAME = Box.UNIT.inset(0.015);

  /** A tile set brings no table, so it gets one of green cloth. */
  private static final GeneratedPalette GREEN_TABLE = new GeneratedPalette(158, true);

  private final ThemeSource source;
  private final PictureLoader loader;
  private final Set<String> used = new HashSet<>();
  private final List<ArgbRaster> thumbnails = new ArrayList<>();
  private Optional<ArgbRaster> backdrop = Optional.empty();
  private ThemeDraft draft;

  KdeThemeImporter(ThemeSource source) {
    this.source = source;
    this.loader = new PictureLoader(source);
    this.draft = ThemeDraft.named(Message.plain(source.name()));
  }

  /** Takes the first of some themes by their paths, and with a tile set the first background. */
  ThemeDraft importFirst(Map<String, DesktopFile> themes) {
    List<Map.Entry<String, DesktopFile>> ordered =
        themes.entrySet().stream()
            .sorted(
                Comparator.comparing(
                        (Map.Entry<String, DesktopFile> theme) ->
                            theme.getValue().pictureName().isEmpty())
                    .thenComparing(theme -> theme.getValue().kind()))
            .toList();
    DesktopFile main = ordered.get(0).getValue();
    draft =
        draft
            .withName(main.words("Name").orElse(draft.name()))
            .withAbout(main.words("Description").orElse(draft.about()));
    add(ordered.get(0).getKey(), main);
    ordered.stream()
        .filter(
            theme ->
                main.kind() == KdeThemeKind.TILE_SET
                    && theme.getValue().kind() == KdeThemeKind.BACKGROUND
                    && !theme.getValue().pictureName().isEmpty())
        .findFirst()
        .ifPresent(theme -> add(theme.getKey(), theme.getValue()));
    noteTheRest(themes);
    draft =
        (backdrop.isEmpty() && thumbnails.isEmpty()
                ? GREEN_TABLE
                : GeneratedPalette.of(thumbnails, backdrop))
            .applyTo(draft);
    if (main.kind() == KdeThemeKind.TILE_SET) {
      // Faces are drawn to be seen on their tile, so cells take its colour too.
      draft =
          draft.withDesign(
              draft
                  .design()
                  .withRoles(
                      roles -> roles.withSurface(Surface.CELL, roles.surface(Surface.TILE))));
    }
    return Remedies.outlineHidden(Remedies.fadeBackdrop(draft), 0).withNotes(loader.notes());
  }

  /** Mahjong's name for each face's art, and the id of that face in a tile set. */
  static Map<String, String> mahjongFaces() {
    Map<String, String> ids = new LinkedHashMap<>();
    for (int number = 1; number <= 9; number++) {
      ids.put("dots-" + number, "ROD_" + number);
      ids.put("bamboo-" + number, "BAMBOO_" + number);
      ids.put("characters-" + number, "CHARACTER_" + number);
    }
    for (int number = 1; number <= 4; number++) {
      ids.put("season-" + number, "SEASON_" + number);
      ids.put("flower-" + number, "FLOWER_" + number);
      ids.put(
          "wind-" + List.of("north", "south", "east", "west").get(number - 1), "WIND_" + number);
    }
    ids.putAll(
        Map.of("dragon-white", "DRAGON_1", "dragon-green", "DRAGON_2", "dragon-red", "DRAGON_3"));
    return ids;
  }

  private void add(String path, DesktopFile theme) {
    if (theme.pictureName().isEmpty()) {
      throw TEXTS.error("kde.no-picture", path);
    }
    String stem =
        path.substring(0, path.lastIndexOf('/') + 1) + SourceNames.stem(theme.pictureName());
    String origin =
        Stream.of(stem + ".svgz", stem + ".svg")
            .filter(source.paths()::contains)
            .findFirst()
            .orElseThrow(() -> TEXTS.error("kde.missing", path, theme.pictureName()));
    used.addAll(List.of(path, origin));
    try {
      byte[] content = source.read(origin);
      if (!(DecodedImage.read(content, Palette.PLAIN.accent(), 1024) instanceof SvgImage svg)) {
        throw TEXTS.error("kde.not-svg");
      }
      PictureRef file = PictureRef.of(draft.files().add("pictures/", origin, content));
      switch (theme.kind()) {
        case GAME -> addGems(svg, file);
        case TILE_SET -> addTiles(svg, file);
        case BACKGROUND -> addBackdrop(svg, file);
      }
    } catch (UserFacingException unusable) {
      throw TEXTS.error("kde.unusable", origin, unusable.reason());
    }
    addCredit(theme, stem);
  }

  private void addGems(SvgImage svg, PictureRef file) {
    List<PieceStyle> gems =
        GEMS.stream()
            .filter(colour -> svg.has("kdiamond-" + colour))
            .map(
                colour ->
                    piece(
                        svg,
                        file.withElement("kdiamond-" + colour),
                        TEXTS.message("kde." + colour)))
            .toList();
    if (gems.isEmpty()) {
      throw TEXTS.error("kde.other-game");
    }
    draft = PieceEdits.append(draft, gems);
    if (svg.has("kdiamond-background")) {
      // Its edge is often soft or ragged, and would let the background colour through.
      addBackdrop(svg, file.withElement("kdiamond-background").withCrop(Box.UNIT.inset(0.02)));
    }
  }

  private void addTiles(SvgImage svg, PictureRef file) {
    Map<String, String> ids = mahjongFaces();
    ids.values().removeIf(id -> !svg.has(id));
    if (ids.isEmpty() || !svg.has("TILE_1")) {
      throw TEXTS.error("kde.other-game");
    }
    ArgbRaster tile = svg.select(file.withElement("TILE_1")).stretched(16, 16);
    SurfaceStyle style = SurfaceStyle.BLANK.withFill(tile.colour(8, 7) | Colours.BLACK);
    ThemeDesign design = draft.design().withRoles(roles -> roles.withSurface(Surface.TILE, style));
    Optional<PictureRef> blank =
        Optional.of(
            PictureRef.of(
                draft.files().add("pictures/", "tile.svg", blankTile(tile.colour(8, 7)))));
    design = design.withGame("mahjong", roles -> roles.withArt("tile", blank));
    Function<String, PictureRef> faceOf =
        name -> file.withElement(ids.getOrDefault(name, "")).withCrop(INSIDE_FRAME);
    for (String name : ids.keySet()) {
      // A blank white dragon is left to the game.
      if (!ThemeChecker.isBlank(svg.select(faceOf.apply(name)))) {
        design =
            design.withGame(
                "mahjong", roles -> roles.withArt(name, Optional.of(faceOf.apply(name))));
      }
    }
    List<PieceStyle> pieces = new ArrayList<>();
    List<ArgbRaster> chosen = new ArrayList<>();
    for (String name : FACES.stream().filter(ids::containsKey).toList()) {
      PictureRef face = faceOf.apply(name).withTrim(true);
      ArgbRaster sample = svg.select(face).fitted(Legibility.SAMPLE_SIDE, Legibility.SAMPLE_SIDE);
      if (design.art("mahjong", name).isPresent()
          && chosen.stream().noneMatch(other -> ThemeChecker.lookAlike(sample, other))) {
        chosen.add(sample);
        pieces.add(new PieceStyle(Optional.of(face), Optional.empty(), Optional.empty(), true));
      }
    }

    draft = PieceEdits.showOnTiles(PieceEdits.append(draft.withDesign(design), pieces), false);
  }

  /** Mahjong's blank tile in a set's colour, since white faces would not show on its own ivory. */
  private static byte[] blankTile(int colour) {
    String svg =
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 114 144" stroke="EDGE">
          <path d="M4 10 L96 4 L110 18 Q113 21 113 26 V131 Q113 143 101 143 H25 Q20 143 17 140 L4 127Z" fill="SIDE"/>
          <rect x=".5" y=".5" width="99" height="129" rx="11" fill="TOP"/>
          <path d="M4 112 V13 Q4 4 13 4 H84" fill="none" stroke="#FFFFFF" stroke-width="2.5" stroke-linecap="round" opacity=".4"/>
        </svg>
        """;
    return svg.replace("TOP", Colours.hex(colour))
        .replace("SIDE", Colours.hex(Colours.mix(colour, Colours.BLACK, 0.3)))
        .replace("EDGE", Colours.hex(Colours.mix(colour, Colours.BLACK, 0.6)))
        .getBytes(UTF_8);
  }

  private void addBackdrop(SvgImage svg, PictureRef picture) {
    backdrop =
        Optional.of(
            svg.select(picture).stretched(ImportedPicture.THUMBNAIL, ImportedPicture.THUMBNAIL));
    draft = draft.withDesign(draft.design().withBackdrop(Optional.of(picture), 0));
  }

  private PieceStyle piece(SvgImage svg, PictureRef picture, Message name) {
    thumbnails.add(
        svg.select(picture).fitted(ImportedPicture.THUMBNAIL, ImportedPicture.THUMBNAIL));
    return PieceStyle.of(picture.withTrim(true), name);
  }

  private void addCredit(DesktopFile theme, String stem) {
    Credit old = draft.credit();
    String author =
        Stream.of(old.author(), theme.get("Author"))
            .filter(name -> !name.isEmpty())
            .distinct()
            .collect(Collectors.joining("; "));
    String license = old.license().isEmpty() ? theme.get("License") : old.license();
    draft = draft.withCredit(new Credit(author, license, old.homepage(), old.documents()));
    for (String path : source.paths()) {
      boolean ofAnother =
          SourceNames.extension(path).matches("copyright|license") && !path.startsWith(stem + ".");
      if (ThemeReader.isDocument(path) && !ofAnother && used.add(path)) {
        loader.read(path, draft::withDocument).ifPresent(changed -> draft = changed);
      }
    }
  }

  private void noteTheRest(Map<String, DesktopFile> themes) {
    Set<String> previews =
        themes.values().stream().map(theme -> theme.get("Preview")).collect(Collectors.toSet());
    for (String path : source.paths()) {
      if (!used.contains(path)) {
        loader.note(
            path,
            themes.containsKey(path)
                ? "kde.another"
                : previews.contains(SourceNames.last(path)) ? "kde.preview" : "kde.unused");
      }
    }
  }
}
