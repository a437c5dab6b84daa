package parlour.host.shell.ending;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalInt;
import parlour.api.Status;
import parlour.host.play.PositionView;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.LevelProgress;
import parlour.host.play.records.Medal;
import parlour.host.shell.map.MapSection;

/**
 * A finished game, with what it means for the player's records.
 *
 * @param results the game's results, this one included
 * @param newBest whether it beat a record that another game set
 */
public record Ending(PositionView view, GameResults results, boolean newBest) {
  boolean isWon() {
    return view.standing().status() == Status.WON;
  }

  /** The level, unless this is a daily or the mode has none. */
  OptionalInt level() {
    return view.mode().levels() > 0 && view.deal().daily().isEmpty()
        ? OptionalInt.of(view.deal().setup().level())
        : OptionalInt.empty();
  }

  LevelProgress progress() {
    return results.progress(view.mode());
  }

  boolean hasNextLevel() {
    return isWon()
        && level().stream()
            .anyMatch(level -> level < view.mode().levels() && progress().isOpen(level + 1));
  }

  /** The chapter whose last level this won. In a mode with no chapters, all its levels are one. */
  Optional<MapSection> completedChapter() {
    if (!isWon() || !view.earns() || level().isEmpty()) {
      return Optional.empty();
    }
    int level = level().getAsInt();
    return MapSection.of(view.game(), view.mode()).stream()
        .filter(
            section ->
                section.last() == level && (section.chapter() > 0 || level == view.mode().levels()))
        .findFirst();
  }

  boolean isFinale() {
    return completedChapter().isPresent() && progress().levelsWon() == view.mode().levels();
  }

  /** The date of the daily that this game earned. */
  Optional<LocalDate> earnedDay() {
    return view.deal()
        .daily()
        .filter(
            date -> view.earns() && (isWon() || !view.deal().mustWin()) && results.isEarned(date));
  }

  Optional<Medal> medal() {
    return earnedDay().flatMap(date -> results.medal(view.game().info(), date));
  }
}
