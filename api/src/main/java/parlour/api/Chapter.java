package parlour.api;

import java.util.Optional;

/**
 * A run of levels that the map shows together, named by the text {@code chapter.ID}.
 *
 * <pre>{@code
 * mode.withLevels(20)
 *     .withChapters(Chapter.of("meadow", 10), Chapter.of("glacier", 10).withLook(ICE))
 * }</pre>
 *
 * @param id lower-case letters, digits and hyphens
 * @param levels how many levels it holds
 * @param look its emblem on the map
 */
public record Chapter(String id, int levels, Optional<Look> look) {
  public Chapter {
    Ids.require("a chapter", id);
    if (levels < 1) {
      throw new IllegalArgumentException("Chapter " + id + " needs at least one level");
    }
  }

  /** A chapter with no emblem. */
  public static Chapter of(String id, int levels) {
    return new Chapter(id, levels, Optional.empty());
  }

  /** A copy with an emblem. */
  public Chapter withLook(Look look) {
    return new Chapter(id, levels, Optional.of(look));
  }

  /** Its name for people. */
  public Text name() {
    return Text.of("chapter." + id);
  }
}
