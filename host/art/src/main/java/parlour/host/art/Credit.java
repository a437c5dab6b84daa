package parlour.host.art;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who made a theme. Each part is its author's text, which may be empty, and is never markup or a
 * link to follow.
 *
 * @param documents the paths of the theme's licences and other notes
 */
public record Credit(String author, String license, String homepage, List<String> documents) {
  /** No credit. */
  public static final Credit NONE = new Credit("", "", "", List.of());

  public Credit {
    documents = List.copyOf(documents);
  }

  /** The parts that are given, on one line. */
  public String line() {
    return Stream.of(author, license, homepage)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  public Credit withDocuments(List<String> paths) {
    return new Credit(author, license, homepage, paths);
  }
}
