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
import parlour.host.shell.navigation.LevelSet;

/**
 * A finished game, with what it means for the player's records.
 *
 * @param results the game's results, this one included
 * @param newBest whether it beat a record that another game set
 * @param levels those that it was dealt from, if it is still one of them
 */
public record Ending(
    PositionView view, GameResults results, boolean newBest, Optional<LevelSet> levels) {
  boolean isWon() {
    return view.standing().status() == Status.WON;
  }

  /** The level, unless this is a daily or the mode has none. */
  OptionalInt level() {
    return levels.map(set -> set.levelOf(view.deal())).orElse(OptionalInt.empty());
  }

  LevelProgress progress() {
    return levels.orElseThrow().progress(results);
  }

  /** The level that a win leads on to. */
  OptionalInt nextLevel() {
    return level().stream()
        .filter(level -> isWon())
        .flatMap(level -> levels.orElseThrow().after(level).stream())
        .filter(next -> progress().isOpen(next))
        .findAny();
  }

  /** The chapter whose last level this won. In a mode with no chapters, all its levels are one. */
  Optional<MapSection> completedChapter() {
    if (!isWon() || !view.earns() || level().isEmpty()) {
      return Optional.empty();
    }
    int level = level().getAsInt();
    LevelSet set = levels.orElseThrow();
    if (set.pack().isPresent()) {
      // Its levels are played in any order, so a pack is complete only when all are won.
      return Optional.of(new MapSection(0, set.name(), Optional.empty(), 1, set.size()))
          .filter(all -> set.after(level).isEmpty() && isAllWon());
    }
    return MapSection.of(view.game(), view.mode()).stream()
        .filter(
            section ->
                section.last() == level && (section.chapter() > 0 || level == view.mode().levels()))
        .findFirst();
  }

  boolean isFinale() {
    return completedChapter().isPresent() && isAllWon();
  }

  private boolean isAllWon() {
    LevelProgress progress = progress();
    return progress.levelsWon() == progress.playable();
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
