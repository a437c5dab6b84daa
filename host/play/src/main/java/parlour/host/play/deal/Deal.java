package parlour.host.play.deal;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalInt;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.host.runtime.DealSpec;

/**
 * All that decides how a game starts and what its dice will roll.
 *
 * @param game the game's id
 * @param setup the mode, and a value for each option that it had when this was dealt
 * @param seed seeds the dice
 * @param position the typed position that it starts from, in place of the engine's deal
 * @param daily the date whose daily deal this is
 * @param mustWin whether that day is earned by a win alone, and not by any ending
 * @param packLevel the level of a pack that it starts from, in place of the engine's deal
 */
public record Deal(
    String game,
    Setup setup,
    long seed,
    Optional<String> position,
    Optional<LocalDate> daily,
    boolean mustWin,
    Optional<DealtLevel> packLevel) {

  /** A deal that is of no pack, and needs no win. */
  public Deal(
      String game, Setup setup, long seed, Optional<String> position, Optional<LocalDate> daily) {
    this(game, setup, seed, position, daily, false, Optional.empty());
  }

  /** What the game needs in order to deal this. */
  public DealSpec spec() {
    return new DealSpec(setup, seed, position, packLevel.map(DealtLevel::text));
  }

  /**
   * The level's number in its pack, or among the mode's own; none for a daily or a mode without
   * levels.
   */
  public OptionalInt level(Mode mode) {
    if (packLevel.isPresent()) {
      return OptionalInt.of(packLevel.get().number());
    }
    return mode.levels() > 0 && daily.isEmpty()
        ? OptionalInt.of(setup.level())
        : OptionalInt.empty();
  }

  /** The same deal with other dice. */
  public Deal withSeed(long seed) {
    return new Deal(game, setup, seed, position, daily, mustWin, packLevel);
  }

  /** The same deal, as no day's daily. */
  public Deal undated() {
    return new Deal(game, setup, seed, position, Optional.empty(), false, packLevel);
  }

  /** The same deal, with the defaults of any options that its mode has gained since. */
  public Deal completedFor(Mode mode) {
    return new Deal(game, Setups.completed(mode, setup), seed, position, daily, mustWin, packLevel);
  }
}
