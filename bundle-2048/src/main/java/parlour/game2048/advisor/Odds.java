package parlour.game2048.advisor;

import java.util.Collections;
import java.util.List;
import parlour.game2048.engine.Variant;

/**
 * One value that a new tile can have.
 *
 * @param power its power of two
 * @param chance how likely it is, from 0 to 1
 */
record Odds(int power, float chance) {
  static Odds[] of(Variant variant) {
    List<Integer> spawns = variant.spawns();
    return spawns.stream()
        .distinct()
        .map(
            value ->
                new Odds(
                    Integer.numberOfTrailingZeros(value),
                    (float) Collections.frequency(spawns, value) / spawns.size()))
        .toArray(Odds[]::new);
  }

  /** The levels of search that it uses up: what seldom happens deserves a shorter look. */
  int cost() {
    return chance < 0.2f ? 2 : 1;
  }
}
