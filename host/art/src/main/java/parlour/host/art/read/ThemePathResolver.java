package parlour.host.art.read;

import static parlour.host.art.read.ThemeReader.TEXTS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import parlour.host.art.json.JsonCursor;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.TypedText;

/** Matches paths as people write them to a theme's own files, and never to anything else. */
final class ThemePathResolver {
  private static final int MAX_SUGGESTIONS = 20;
  private static final int MAX_PATH_LENGTH = 4096;

  private final Set<String> exact;
  private final Map<String, String> byFolded = new HashMap<>();
  private int suggestions;

  ThemePathResolver(Collection<String> entries) {
    this.exact = new TreeSet<>(entries);
    exact.forEach(entry -> byFolded.putIfAbsent(folded(entry), entry));
  }

  /** The file with this path, in any letter case. */
  Optional<String> find(String path) {
    return exact.contains(path)
        ? Optional.of(path)
        : Optional.ofNullable(byFolded.get(folded(path)));
  }

  /** Whether a path as it is written names a file. */
  boolean has(String written) {
    return inside(written).flatMap(this::find).isPresent();
  }

  /** The file whose path is written at a cursor. If there is none, the cursor is faulted. */
  Optional<String> resolve(JsonCursor cursor, String written) {
    if (written.isEmpty()) {
      return Optional.empty();
    }
    Optional<String> path = inside(written);
    Optional<String> found = path.flatMap(this::find);
    if (path.isEmpty()) {
      cursor.fault(TEXTS.message("file.outside", cursor.quoted()));
    } else if (found.isEmpty()) {
      nearest(path.get())
          .ifPresentOrElse(
              meant -> cursor.fault(TEXTS.message("file.misspelt", cursor.quoted(), meant)),
              () -> cursor.fault(TEXTS.message("file.missing", cursor.quoted())));
    }
    return found;
  }

  private Optional<String> nearest(String path) {
    if (++suggestions > MAX_SUGGESTIONS) {
      return Optional.empty();
    }
    List<String> stems = new ArrayList<>();
    exact.forEach(entry -> stems.add(stem(entry)));
    return Spelling.nearest(stem(path), stems)
        .flatMap(stem -> exact.stream().filter(entry -> stem(entry).equals(stem)).findFirst());
  }

  /** The path without dots and backslashes, unless it leads out of the theme. */
  private static Optional<String> inside(String written) {
    if (written.length() > MAX_PATH_LENGTH) {
      return Optional.of(written.substring(0, MAX_PATH_LENGTH));
    }
    Deque<String> steps = new ArrayDeque<>();
    for (String step : written.split("[/\\\\]", -1)) {
      if ((steps.isEmpty() && step.endsWith(":"))
          || (step.equals("..") && steps.pollLast() == null)) {
        return Optional.empty();
      } else if (!step.isEmpty() && !step.equals(".") && !step.equals("..")) {
        steps.add(step);
      }
    }
    return Optional.of(String.join("/", steps));
  }

  private static String stem(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  private static String folded(String path) {
    boolean ascii = path.chars().allMatch(c -> c < 128);
    return (ascii ? path : TypedText.normalise(path)).toLowerCase(Locale.ROOT);
  }
}
