package parlour.host.authoring.make;

import static parlour.host.authoring.make.ThemeBundler.TEXTS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.host.art.ThemeFinding;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.base.text.UserFacingException;

/** Reads the pictures of a source, once each however many sizes it has, and notes every other. */
final class PictureLoader {
  private static final int BATCH_SIZE = 4;

  /** How unlike two files of one picture may be, with the same name but for a size, and without. */
  private static final double SAME_NAME = 0.09;

  private static final double OTHER_NAME = 0.012;
  private static final Pattern SIZE =
      Pattern.compile(
          "(?<=[^-_ ])[-_ ]?(@[1-4]x|\\d{2,4}x\\d{2,4}|\\d{2,4}px|(?<!\\d)(16|24|32|48|64|72|96|128|256|512|1024)|\\((small|medium|large)\\))$");

  private final ThemeSource source;
  private final Map<String, ThemeFinding> notes =
      new ConcurrentSkipListMap<>(SourceNames.NATURAL_ORDER);

  PictureLoader(ThemeSource source) {
    this.source = source;
  }

  /** What became of each file that is not simply used, in the order of their names. */
  List<ThemeFinding> notes() {
    return List.copyOf(notes.values());
  }

  void note(String path, String text, Object... arguments) {
    notes.put(path, ThemeFinding.note(path, TEXTS.message(text, arguments)));
  }

  /** What {@code reader} makes of a file; if it refuses, the file is noted as skipped. */
  <T> Optional<T> read(String path, BiFunction<String, byte[], T> reader) {
    try {
      return Optional.of(reader.apply(path, source.read(path)));
    } catch (UserFacingException unreadable) {
      notes.put(
          path, new ThemeFinding(path, "", TEXTS.message("picture.skipped", unreadable.reason())));
      return Optional.empty();
    }
  }

  /** The first pictures that can be read, a few at once. The rest are left unopened. */
  List<ImportedPicture> pieces(List<String> paths, int max) {
    Map<String, List<String>> byName = new LinkedHashMap<>();
    paths.forEach(path -> byName.computeIfAbsent(name(path), key -> new ArrayList<>()).add(path));
    Deque<String> waiting = new ArrayDeque<>();
    byName.values().forEach(waiting::addAll);
    List<ImportedPicture> kept = new ArrayList<>();
    String last = "";
    // Further sizes of the last picture are still opened, since one may be larger.
    for (int extra = 0;
        !waiting.isEmpty()
            && (kept.size() < max || (name(waiting.element()).equals(last) && extra++ < 2)); ) {
      List<String> batch =
          Stream.generate(waiting::remove).limit(Math.min(BATCH_SIZE, waiting.size())).toList();
      batch.parallelStream()
          .map(path -> read(path, ImportedPicture::piece))
          .toList()
          .forEach(picture -> picture.ifPresent(found -> keep(found, kept)));
      last = name(batch.get(batch.size() - 1));
    }
    kept.stream().skip(max).map(ImportedPicture::origin).forEach(waiting::add);
    waiting.forEach(path -> note(path, "picture.too-many", max));
    return kept.subList(0, Math.min(max, kept.size()));
  }

  private void keep(ImportedPicture picture, List<ImportedPicture> kept) {
    for (int at = 0; at < kept.size(); at++) {
      ImportedPicture earlier = kept.get(at);
      if (isSame(picture, earlier)) {
        boolean larger = picture.detail() > earlier.detail();
        kept.set(at, larger ? picture : earlier);
        note((larger ? earlier : picture).origin(), "picture.same", kept.get(at).origin());
        return;
      }
    }
    kept.add(picture);
  }

  private static boolean isSame(ImportedPicture one, ImportedPicture other) {
    boolean sameName = name(one.origin()).equals(name(other.origin()));
    return Arrays.equals(one.content(), other.content())
        || (one.detail() != other.detail()
            && one.difference(other) < (sameName ? SAME_NAME : OTHER_NAME));
  }

  private static String name(String path) {
    String word = SourceNames.word(path);
    return word.matches("\\d+") ? word : SIZE.matcher(word).replaceFirst("");
  }
}
