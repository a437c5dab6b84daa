package parlour.host.play.records;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlour.api.Mode;

/** How far the player has come through a mode's levels, or a pack's. Levels count from 1. */
public final class LevelProgress {
  private final Mode mode;
  private final List<GameResults> levels;
  private final boolean allOpen;
  private final int levelsWon;
  private final int totalStars;
  private final int[] playable;

  LevelProgress(Mode mode, List<GameResults> levels, boolean allOpen, IntPredicate playable) {
    this.playable = IntStream.rangeClosed(1, levels.size()).filter(playable).toArray();
    this.mode = mode;
    this.levels = List.copyOf(levels);
    this.allOpen = allOpen;
    levelsWon = (int) numbers().filter(this::isWon).count();
    totalStars = numbers().map(this::stars).sum();
  }

  /** How many levels there are. */
  public int levels() {
    return levels.size();
  }

  /** The most stars that a level has earned. */
  public int stars(int level) {
    return on(level).stars();
  }

  /** Whether the player has won a level. */
  public boolean isWon(int level) {
    return on(level).wins() > 0;
  }

  /** Whether the map offers a level: any of a pack, the first, one played, or one after a win. */
  public boolean isOpen(int level) {
    return allOpen
        || level == 1
        || isWon(level)
        || isWon(level - 1)
        || on(level).results().stream()
            .anyMatch(each -> each.earns() && each.deal().daily().isEmpty());
  }

  /** A level's record. */
  public Optional<GameResult> best(int level) {
    return on(level).best(mode);
  }

  /** The level to play next: the first that is not won, or else the last. A bad one is skipped. */
  public int next() {
    return numbers()
        .filter(level -> !isWon(level))
        .findFirst()
        .orElseGet(() -> numbers().max().orElse(0));
  }

  /** How many can be played: all but a pack's bad ones. */
  public int playable() {
    return playable.length;
  }

  /** The stars of all levels. */
  public int totalStars() {
    return totalStars;
  }

  /** How many levels are won. */
  public int levelsWon() {
    return levelsWon;
  }

  private IntStream numbers() {
    return Arrays.stream(playable);
  }

  private GameResults on(int level) {
    return level >= 1 && level <= levels() ? levels.get(level - 1) : GameResults.NONE;
  }
}
