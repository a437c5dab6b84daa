package parlour.host.shell.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import parlour.api.Mode;
import parlour.api.PackLevel;
import parlour.api.Setup;
import parlour.host.base.text.Message;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.LevelProgress;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.runtime.LevelPack;
import parlour.host.shell.controls.SetupLabels;

/** The levels of one map: a mode's own, or a pack's. They count from 1. */
public record LevelSet(Game game, Mode mode, Optional<LevelPack> pack) {
  /** A mode's own levels, if it has any, and then each pack that is played in it. */
  public static List<LevelSet> allOf(Games games, Game game, Mode mode) {
    List<LevelSet> sets = new ArrayList<>();
    if (mode.levels() > 0) {
      sets.add(new LevelSet(game, mode, Optional.empty()));
    }
    if (game.description()
        .packFormat()
        .filter(format -> format.mode().equals(mode.id()))
        .isPresent()) {
      games.packs(game.id()).forEach(pack -> sets.add(new LevelSet(game, mode, Optional.of(pack))));
    }
    return sets;
  }

  /** The set that a game was dealt from, unless its level is in none any more. */
  public static Optional<LevelSet> of(Games games, PositionView view) {
    return allOf(games, view.game(), view.mode()).stream()
        .filter(set -> set.levelOf(view.deal()).isPresent())
        .findFirst();
  }

  /** How many levels there are, a pack's bad ones included. */
  public int size() {
    return pack.map(known -> known.pack().levels().size()).orElse(mode.levels());
  }

  /** The pack's title, or the mode's. */
  public Message name() {
    return pack.map(known -> Message.plain(known.name())).orElseGet(() -> game.name(mode));
  }

  /** A level's title. */
  public Optional<Message> name(int level) {
    return pack.isEmpty()
        ? game.texts().find("mode." + mode.id() + ".level." + level)
        : packLevel(level).flatMap(known -> SetupLabels.levelName(level, known.title()));
  }

  /** A level of the pack as its file has it; none for the mode's own. */
  public Optional<PackLevel> packLevel(int level) {
    return pack.map(known -> known.pack().levels().get(level - 1));
  }

  /** Where a deal's level is in this set now. */
  public OptionalInt levelOf(Deal deal) {
    if (pack.isEmpty()) {
      return deal.packLevel().isEmpty() ? deal.level(mode) : OptionalInt.empty();
    }
    return deal.packLevel()
        .filter(dealt -> dealt.pack().equals(pack.get().id()))
        .map(dealt -> pack.get().numberOf(dealt.text(), dealt.number()))
        .orElse(OptionalInt.empty());
  }

  /** The next level that can be played. */
  public OptionalInt after(int level) {
    return pack.map(known -> known.playableFrom(level + 1))
        .orElse(level < size() ? OptionalInt.of(level + 1) : OptionalInt.empty());
  }

  /** How far these results have come through it. */
  public LevelProgress progress(GameResults results) {
    return pack.map(known -> results.progress(mode, known.pack()))
        .orElseGet(() -> results.progress(mode));
  }

  /** A fresh deal of a level, with the other options of {@code setup}. */
  public Deal deal(Setup setup, int level) {
    DealRequest request = DealRequest.of(setup.with(Mode.LEVEL, level));
    return pack.map(known -> Deals.validate(game, request, known.id(), known.pack()))
        .orElseGet(() -> Deals.validate(game, request));
  }

  /** The way to its map. */
  public Route.LevelMap map() {
    return new Route.LevelMap(game.id(), Optional.of(mode.id()), pack.map(LevelPack::id));
  }
}
