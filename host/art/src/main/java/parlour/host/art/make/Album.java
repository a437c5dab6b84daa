package parlour.host.art.make;

import static parlour.host.art.make.Bundler.TEXTS;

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
import parlour.host.art.Finding;
import parlour.host.art.Palette;
import parlour.host.art.image.Artwork;
import parlour.host.art.image.Bitmap;
import parlour.host.art.image.Java2D;
import parlour.host.art.image.Sheet;
import parlour.host.art.read.ThemeReader;
import parlour.host.core.profile.JsonText;
import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.TypedText;

/** The theme that a folder of pictures makes, with no {@code theme.json} to say how. */
public final class Album {
  private static final int MOST_PIECES = 32;
  private static final int MOST_RANKS = 24;
  private static final int AT_ONCE = 4;
  private static final int BACKDROP_SIDE = 2560;
  private static final Set<String> BACKDROP_NAMES = Set.of("background", "backdrop", "背景");

  private final Source source;
  private final Map<String, Message> skipped = new ConcurrentSkipListMap<>(Names.NATURAL_ORDER);
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, String> origins = new TreeMap<>();
  private int unused;

  /**
   * Makes the theme.
   *
   * @throws Refusal if there is no picture that can be read
   */
  public Album(Source source) {
    this.source = source;
    List<String> pictures = new ArrayList<>(source.paths());
    pictures.removeIf(path -> !Names.isPicture(path));
    pictures.sort(Names.NATURAL_ORDER);
    List<String> backdrops =
        pictures.stream().filter(path -> BACKDROP_NAMES.contains(word(path))).toList();
    pictures.removeAll(backdrops);
    Optional<Sheet> backdrop =
        backdrops.stream().flatMap(path -> attempt(path, Album::backdrop).stream()).findFirst();

    // In 1, 2, 3, 4 the 2 and the 4 only count the pictures.
    boolean counted = pictures.stream().anyMatch(path -> word(path).matches("0*3"));
    List<String> ranked = pictures.stream().filter(path -> !counted && rank(path) >= 0).toList();
    Map<String, Cutting> cuttings = cut(ranked, MOST_RANKS);
    Map<String, Cutting> others =
        cut(pictures.stream().filter(path -> !ranked.contains(path)).toList(), MOST_PIECES);
    boolean named = !cuttings.isEmpty();
    cuttings.putAll(others);
    if (cuttings.isEmpty() && backdrop.isEmpty()) {
      throw TEXTS.refusal("pictures.none", source.name(), Bundler.lines(skipped()));
    }
    describe(cuttings, named ? ranked : List.of(), backdrop);
  }

  /** The theme's files by path, with its {@code theme.json}. */
  public Map<String, byte[]> files() {
    return files;
  }

  /** The pictures that could not be used, each with the reason. */
  public List<Finding> skipped() {
    List<Finding> findings = new ArrayList<>();
    skipped.forEach(
        (path, why) -> findings.add(new Finding(path, "", TEXTS.message("picture.skipped", why))));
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
      notes.add(TEXTS.message("pictures.skipped", source.name(), Bundler.lines(skipped())));
    }
    if (unused > 0) {
      notes.add(TEXTS.message("pictures.many", source.name(), MOST_PIECES, unused));
    }
    return notes;
  }

  private void describe(
      Map<String, Cutting> cuttings, List<String> ranked, Optional<Sheet> backdrop) {
    JsonObject theme = new JsonObject();
    theme.addProperty("format", 1);
    theme.addProperty("name", source.name());
    Optional<Sheet> glimpse =
        backdrop.map(sheet -> new Bitmap(sheet).stretched(Cutting.THUMBNAIL, Cutting.THUMBNAIL));
    Scheme scheme = Scheme.of(cuttings.values().stream().map(Cutting::thumbnail).toList(), glimpse);
    scheme.describe(theme);
    if (backdrop.isPresent()) {
      files.put("backdrop.jpg", Java2D.jpeg(scheme.veiled(backdrop.get(), glimpse.orElseThrow())));
      theme.addProperty("backdrop", "backdrop.jpg");
    }
    JsonArray pieces = new JsonArray();
    JsonArray ranks = new JsonArray();
    Set<ByteBuffer> seen = new HashSet<>();
    List<Map.Entry<String, Cutting>> order = new ArrayList<>(cuttings.entrySet());
    Comparator<String> ranksLast =
        Comparator.comparing(path -> ranked.size() > 1 && ranked.contains(path));
    order.sort(Map.Entry.comparingByKey(ranksLast.thenComparing(Names.NATURAL_ORDER)));
    for (Map.Entry<String, Cutting> entry : order) {
      String path = entry.getKey();
      Cutting cutting = entry.getValue();
      String file = "pictures/" + (origins.size() + 1) + "." + cutting.ending();
      files.put(file, cutting.content());
      origins.put(file, path);
      boolean fresh = seen.add(ByteBuffer.wrap(cutting.content()));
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
        piece.addProperty("name", Names.stem(path));
        pieces.add(piece);
      }
    }
    theme.add("pieces", pieces);
    theme.add("ranks", ranks);
    files.put(ThemeReader.FILE, JsonText.write(theme));
  }

  /** Cuts the first pictures that can be read, a few at once, and leaves the rest unopened. */
  private Map<String, Cutting> cut(List<String> paths, int most) {
    Map<String, Cutting> cuttings = new LinkedHashMap<>();
    int next = 0;
    while (next < paths.size() && cuttings.size() < most) {
      List<String> batch =
          paths.subList(
              next, Math.min(paths.size(), next + Math.min(AT_ONCE, most - cuttings.size())));
      List<Optional<Cutting>> results =
          batch.parallelStream().map(path -> attempt(path, Cutting::of)).toList();
      for (int i = 0; i < batch.size(); i++) {
        String path = batch.get(i);
        results.get(i).ifPresent(cutting -> cuttings.put(path, cutting));
      }
      next += batch.size();
    }
    unused += paths.size() - next;
    return cuttings;
  }

  private <T> Optional<T> attempt(String path, Function<byte[], T> reader) {
    try {
      return Optional.of(reader.apply(source.read(path)));
    } catch (Refusal unreadable) {
      skipped.put(path, unreadable.reason());
      return Optional.empty();
    }
  }

  private static Sheet backdrop(byte[] file) {
    Artwork artwork = Artwork.read(file, Palette.PLAIN.accent(), BACKDROP_SIDE * 3 / 4);
    int longest =
        artwork instanceof Bitmap bitmap
            ? Math.min(BACKDROP_SIDE, Math.max(bitmap.pixels().width(), bitmap.pixels().height()))
            : BACKDROP_SIDE;
    double width = Math.min(longest, longest * artwork.aspect());
    return artwork.stretched((int) Math.max(1, width), (int) Math.max(1, width / artwork.aspect()));
  }

  /** The rank that a picture called 2, 4, 8 and so on fills, or -1. */
  private static int rank(String path) {
    int value = word(path).matches("\\d{1,9}") ? Integer.parseInt(word(path)) : 0;
    return Integer.bitCount(value) == 1 ? Integer.numberOfTrailingZeros(value) - 1 : -1;
  }

  // Windows hides endings, so "background.jpg" is often saved as "background.jpg.jpg".
  private static String word(String path) {
    String stem = Names.stem(path);
    return TypedText.plain(Names.isPicture(stem) ? Names.stem(stem) : stem)
        .strip()
        .toLowerCase(Locale.ROOT);
  }
}
