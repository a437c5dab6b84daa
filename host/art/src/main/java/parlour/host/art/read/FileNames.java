package parlour.host.art.read;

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
import parlour.host.core.text.Spelling;
import parlour.host.core.text.TypedText;

/** Matches paths as people write them to a theme's own files, and never to anything else. */
final class FileNames {
  private static final int MOST_SUGGESTIONS = 20;

  private final Set<String> exact;
  private final Map<String, String> byFolded = new HashMap<>();
  private int suggestions;

  FileNames(Collection<String> entries) {
    this.exact = new TreeSet<>(entries);
    exact.forEach(entry -> byFolded.putIfAbsent(folded(entry), entry));
  }

  /** The file with this path, in any letter case. */
  Optional<String> find(String path) {
    return exact.contains(path)
        ? Optional.of(path)
        : Optional.ofNullable(byFolded.get(folded(path)));
  }

  /** The file that a node names. If there is none, the node is faulted. */
  Optional<String> resolve(Node node) {
    Optional<String> written = node.string().filter(path -> !path.isEmpty());
    if (written.isEmpty()) {
      return written;
    }
    Optional<String> path = inside(written.get());
    Optional<String> found = path.flatMap(this::find);
    if (path.isEmpty()) {
      node.fault("file.outside", node.quoted());
    } else if (found.isEmpty()) {
      nearest(path.get())
          .ifPresentOrElse(
              meant -> node.fault("file.misspelt", node.quoted(), meant),
              () -> node.fault("file.missing", node.quoted()));
    }
    return found;
  }

  private Optional<String> nearest(String path) {
    if (++suggestions > MOST_SUGGESTIONS) {
      return Optional.empty();
    }
    List<String> stems = new ArrayList<>();
    exact.forEach(entry -> stems.add(stem(entry)));
    return Spelling.nearest(stem(path), stems)
        .flatMap(stem -> exact.stream().filter(entry -> stem(entry).equals(stem)).findFirst());
  }

  /** The path without dots and backslashes, unless it leads out of the theme. */
  private static Optional<String> inside(String written) {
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
    return (ascii ? path : TypedText.plain(path)).toLowerCase(Locale.ROOT);
  }
}
