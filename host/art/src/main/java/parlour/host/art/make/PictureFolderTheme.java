package parlour.host.art.make;

import static parlour.host.art.make.ThemeBundler.TEXTS;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import parlour.host.art.Palette;
import parlour.host.art.ThemeFinding;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.BitmapImage;
import parlour.host.art.image.DecodedImage;
import parlour.host.art.image.Java2D;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.Message;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;

/** The theme that a folder of pictures makes, with no {@code theme.json} to say how. */
public final class PictureFolderTheme {
  private static final int MAX_PIECES = 32;
  private static final int MAX_RANKS = 24;
  private static final int BATCH_SIZE = 4;
  private static final int BACKDROP_SIDE = 2560;
  private static final Set<String> BACKDROP_NAMES = Set.of("background", "backdrop", "背景");

  private final ThemeSource source;
  private final Map<String, Message> skipped =
      new ConcurrentSkipListMap<>(SourceNames.NATURAL_ORDER);
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, String> origins = new TreeMap<>();
  private int unused;

  /**
   * Makes the theme.
   *
   * @throws UserFacingException if there is no picture that can be read
   */
  public PictureFolderTheme(ThemeSource source) {
    this.source = source;
    List<String> pictures = new ArrayList<>(source.paths());
    pictures.removeIf(path -> !SourceNames.isPicture(path));
    pictures.sort(SourceNames.NATURAL_ORDER);
    List<String> backdrops =
        pictures.stream().filter(path -> BACKDROP_NAMES.contains(word(path))).toList();
    pictures.removeAll(backdrops);
    Optional<ArgbRaster> backdrop =
        backdrops.stream()
            .flatMap(path -> attempt(path, PictureFolderTheme::backdrop).stream())
            .findFirst();

    // In 1, 2, 3, 4 the 2 and the 4 only count the pictures.
    boolean counted = pictures.stream().anyMatch(path -> word(path).matches("0*3"));
    List<String> ranked = pictures.stream().filter(path -> !counted && rank(path) >= 0).toList();
    Map<String, CroppedPicture> cropped = crop(ranked, MAX_RANKS);
    Map<String, CroppedPicture> others =
        crop(pictures.stream().filter(path -> !ranked.contains(path)).toList(), MAX_PIECES);
    boolean named = !cropped.isEmpty();
    cropped.putAll(others);
    if (cropped.isEmpty() && backdrop.isEmpty()) {
      throw TEXTS.error("pictures.none", source.name(), ThemeBundler.lines(skipped()));
    }
    describe(cropped, named ? ranked : List.of(), backdrop);
  }

  /** The theme's files by path, with its {@code theme.json}. */
  public Map<String, byte[]> files() {
    return files;
  }

  /** The pictures that could not be used, each with the reason. */
  public List<ThemeFinding> skipped() {
    List<ThemeFinding> findings = new ArrayList<>();
    skipped.forEach(
        (path, why) ->
            findings.add(new ThemeFinding(path, "", TEXTS.message("picture.skipped", why))));
    return findings;
  }

  /** The owner's name for one of the theme's files. */
  public String origin(String file) {
    return origins.getOrDefault(file, file);
  }

  /** What its owner should know about pictures that were left out. */
  List<Message> notes() {
    List<Message> notes = new ArrayList<>();
    if (!skipped.isEmpty()) {
      notes.add(TEXTS.message("pictures.skipped", source.name(), ThemeBundler.lines(skipped())));
    }
    if (unused > 0) {
      notes.add(TEXTS.message("pictures.many", source.name(), MAX_PIECES, unused));
    }
    return notes;
  }

  private void describe(
      Map<String, CroppedPicture> cropped, List<String> ranked, Optional<ArgbRaster> backdrop) {
    JsonObject theme = new JsonObject();
    theme.addProperty("format", 1);
    theme.addProperty("name", source.name());
    Optional<ArgbRaster> thumbnail =
        backdrop.map(
            raster ->
                new BitmapImage(raster)
                    .stretched(CroppedPicture.THUMBNAIL, CroppedPicture.THUMBNAIL));
    GeneratedPalette palette =
        GeneratedPalette.of(
            cropped.values().stream().map(CroppedPicture::thumbnail).toList(), thumbnail);
    palette.writeTo(theme);
    if (backdrop.isPresent()) {
      files.put(
          "backdrop.jpg", Java2D.jpeg(palette.withScrim(backdrop.get(), thumbnail.orElseThrow())));
      theme.addProperty("backdrop", "backdrop.jpg");
    }
    JsonArray pieces = new JsonArray();
    JsonArray ranks = new JsonArray();
    Set<ByteBuffer> seen = new HashSet<>();
    List<Map.Entry<String, CroppedPicture>> order = new ArrayList<>(cropped.entrySet());
    Comparator<String> ranksLast =
        Comparator.comparing(path -> ranked.size() > 1 && ranked.contains(path));
    order.sort(Map.Entry.comparingByKey(ranksLast.thenComparing(SourceNames.NATURAL_ORDER)));
    for (Map.Entry<String, CroppedPicture> entry : order) {
      String path = entry.getKey();
      CroppedPicture picture = entry.getValue();
      String file = "pictures/" + (origins.size() + 1) + "." + picture.extension();
      files.put(file, picture.content());
      origins.put(file, path);
      boolean fresh = seen.add(ByteBuffer.wrap(picture.content()));
      if (ranked.contains(path) || (ranked.isEmpty() && fresh)) {
        int rank = ranked.isEmpty() ? pieces.size() : rank(path);
        while (ranks.size() <= rank) {
          ranks.add(new JsonObject());
        }
        ranks.get(rank).getAsJsonObject().addProperty("portrait", file);
      }
      if (fresh) {
        JsonObject piece = new JsonObject();
        piece.addProperty("picture", file);
        piece.addProperty("name", SourceNames.stem(path));
        pieces.add(piece);
      }
    }
    theme.add("pieces", pieces);
    theme.add("ranks", ranks);
    files.put(ThemeReader.FILE, JsonText.write(theme));
  }

  /** Cuts the first pictures that can be read, a few at once, and leaves the rest unopened. */
  private Map<String, CroppedPicture> crop(List<String> paths, int max) {
    Map<String, CroppedPicture> cropped = new LinkedHashMap<>();
    int next = 0;
    while (next < paths.size() && cropped.size() < max) {
      List<String> batch =
          paths.subList(
              next, Math.min(paths.size(), next + Math.min(BATCH_SIZE, max - cropped.size())));
      List<Optional<CroppedPicture>> results =
          batch.parallelStream().map(path -> attempt(path, CroppedPicture::of)).toList();
      for (int i = 0; i < batch.size(); i++) {
        String path = batch.get(i);
        results.get(i).ifPresent(picture -> cropped.put(path, picture));
      }
      next += batch.size();
    }
    unused += paths.size() - next;
    return cropped;
  }

  private <T> Optional<T> attempt(String path, Function<byte[], T> reader) {
    try {
      return Optional.of(reader.apply(source.read(path)));
    } catch (UserFacingException unreadable) {
      skipped.put(path, unreadable.reason());
      return Optional.empty();
    }
  }

  private static ArgbRaster backdrop(byte[] file) {
    DecodedImage image = DecodedImage.read(file, Palette.PLAIN.accent(), BACKDROP_SIDE * 3 / 4);
    int longest =
        image instanceof BitmapImage bitmap
            ? Math.min(BACKDROP_SIDE, Math.max(bitmap.pixels().width(), bitmap.pixels().height()))
            : BACKDROP_SIDE;
    double width = Math.min(longest, longest * image.aspect());
    return image.stretched((int) Math.max(1, width), (int) Math.max(1, width / image.aspect()));
  }

  /** The rank that a picture called 2, 4, 8 and so on fills, or -1. */
  private static int rank(String path) {
    int value = word(path).matches("\\d{1,9}") ? Integer.parseInt(word(path)) : 0;
    return Integer.bitCount(value) == 1 ? Integer.numberOfTrailingZeros(value) - 1 : -1;
  }

  // Windows hides extensions, so "background.jpg" is often saved as "background.jpg.jpg".
  private static String word(String path) {
    String stem = SourceNames.stem(path);
    return TypedText.normalise(SourceNames.isPicture(stem) ? SourceNames.stem(stem) : stem)
        .strip()
        .toLowerCase(Locale.ROOT);
  }
}
