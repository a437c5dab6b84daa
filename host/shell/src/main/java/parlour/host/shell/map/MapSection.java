package parlour.host.shell.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Chapter;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.LevelProgress;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.SetupLabels;

/**
 * A run of levels that the map shows together.
 *
 * @param chapter its number from 1 if the game declared it as a chapter, or else 0
 */
public record MapSection(int chapter, Message name, Optional<Look> emblem, int first, int last) {
  private static final MessageBundle TEXTS = MessageBundle.beside(MapSection.class);
  private static final int UNNAMED_SIZE = 20;

  /** A mode's chapters, or else its levels in runs of twenty. */
  public static List<MapSection> of(Game game, Mode mode) {
    List<MapSection> sections = new ArrayList<>();
    int first = 1;
    for (Chapter chapter : mode.chapters()) {
      sections.add(
          new MapSection(
              sections.size() + 1,
              game.texts().message(chapter.name()),
              chapter.look(),
              first,
              first + chapter.levels() - 1));
      first += chapter.levels();
    }
    return sections.isEmpty() ? unnamed(mode.levels()) : sections;
  }

  static List<MapSection> unnamed(int levels) {
    return IntStream.range(0, (levels - 1) / UNNAMED_SIZE + 1)
        .mapToObj(
            index -> {
              int first = index * UNNAMED_SIZE + 1;
              int last = Math.min(levels, first + UNNAMED_SIZE - 1);
              return new MapSection(
                  0,
                  first == last ? SetupLabels.level(first) : TEXTS.message("levels", first, last),
                  Optional.empty(),
                  first,
                  last);
            })
        .toList();
  }

  /** The number of its levels. */
  public int size() {
    return last - first + 1;
  }

  /** The stars that were earned in it. */
  public int stars(LevelProgress progress) {
    return IntStream.rangeClosed(first, last).map(progress::stars).sum();
  }

  int levelsWon(LevelProgress progress) {
    return (int) IntStream.rangeClosed(first, last).filter(progress::isWon).count();
  }
}
