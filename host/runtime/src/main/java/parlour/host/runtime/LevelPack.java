package parlour.host.runtime;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import parlour.api.Pack;

/**
 * An installed file of levels, as its game has read it.
 *
 * @param id the file's name without its extension, in lower case and with hyphens
 * @param game the id of the game that plays it
 * @param name the title that the file gives itself, or else the file's name
 * @param pack has at least one level that can be played
 */
public record LevelPack(String id, String game, String name, Pack pack) {
  /** The first level, counted from 1, that can be played and is not before this one. */
  public OptionalInt playableFrom(int level) {
    return IntStream.rangeClosed(level, pack.levels().size())
        .filter(number -> pack.levels().get(number - 1).problem().isEmpty())
        .findFirst();
  }

  /** The number of the level with this text. If there are several, {@code likely} is preferred. */
  public OptionalInt numberOf(String text, int likely) {
    int size = pack.levels().size();
    return IntStream.concat(IntStream.of(likely), IntStream.rangeClosed(1, size))
        .filter(number -> number >= 1 && number <= size)
        .filter(
            number ->
                pack.levels().get(number - 1).problem().isEmpty()
                    && pack.levels().get(number - 1).text().equals(text))
        .findFirst();
  }
}
