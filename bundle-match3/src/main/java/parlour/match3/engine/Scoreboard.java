package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import parlour.api.ActionState;
import parlour.api.Counter;
import parlour.api.Look;
import parlour.api.Note;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;

/** Turns a game into the figures and notes that the table shows. */
final class Scoreboard {
  private static final int URGENT_MOVES = 5;
  private static final int URGENT_SECONDS = 10;

  /** A tally of none for each kind, made once because a standing is asked for after every move. */
  private static final List<Counter> TALLIES =
      IntStream.range(0, Terms.MAX_KINDS).mapToObj(kind -> ofKind("kind-", kind)).toList();

  private Scoreboard() {}

  static Standing of(Game game) {
    Tally tally = game.tally();
    Variant variant = game.terms().variant();
    long result = variant == Variant.FREE_SWAP ? tally.peak() : tally.score();
    List<Note> notes = variant.hasSpecials() ? List.of() : recentClears(tally);
    Standing standing =
        new Standing(game.status(), tally.score(), result, stars(game), counters(game), notes);
    if (variant == Variant.ADVENTURE) {
      standing = standing.withStarScores(starScores(game)).withActions(boosters(tally));
    }
    return reason(game).map(standing::withReason).orElse(standing);
  }

  /** Each booster costs a star, but a win always keeps one. */
  private static int stars(Game game) {
    if (game.status() != Status.WON) {
      return 0;
    }
    long forScore = game.terms().stars().stream().filter(s -> game.tally().score() >= s).count();
    return 1 + (int) Math.max(0, forScore - game.tally().boostersUsed());
  }

  /**
   * Any win earns the first star, so its place on the bar is only half of the way to the second.
   */
  private static long[] starScores(Game game) {
    List<Integer> scores = game.terms().stars();
    LongStream further = scores.stream().mapToLong(s -> s).skip(game.tally().boostersUsed());
    return LongStream.concat(LongStream.of(scores.get(0) / 2), further).toArray();
  }

  private static List<ActionState> boosters(Tally tally) {
    return Arrays.stream(Booster.values())
        .map(booster -> ActionState.count(booster.id(), tally.has(booster) ? 1 : 0))
        .toList();
  }

  private static Optional<Text> reason(Game game) {
    Tally tally = game.tally();
    if (game.status() == Status.WON && tally.boostersUsed() > 0) {
      return Optional.of(Text.of("ending.boosters", tally.boostersUsed()));
    }
    if (game.status() != Status.LOST) {
      return Optional.empty();
    }
    return switch (game.terms().variant()) {
      case CLASSIC -> Optional.of(Text.of("ending.no-move"));
      case FREE_SWAP -> Optional.of(Text.of("ending.peak", tally.peak()));
      case BLITZ -> tally.left() > 0 ? Optional.of(Text.of("ending.no-move")) : Optional.empty();
      case ADVENTURE ->
          game.terms().goals().stream()
              .filter(goal -> goal.missing(game.board(), tally) > 0)
              .map(goal -> shortfall(goal, game))
              .reduce((some, more) -> Text.of("short.and", some, more))
              .map(all -> Text.of(tally.left() > 0 ? "ending.stuck" : "ending.short", all));
    };
  }

  private static Text shortfall(Goal goal, Game game) {
    int missing = goal.missing(game.board(), game.tally());
    return goal.type() == Goal.Type.COLLECT
        ? Text.of("short.collect", missing, Look.piece(goal.kind()))
        : Text.of("short." + goal.type().id(), missing);
  }

  private static List<Counter> counters(Game game) {
    Tally tally = game.tally();
    Terms terms = game.terms();
    List<Counter> counters = new ArrayList<>(16);
    switch (terms.variant()) {
      case CLASSIC -> {}
      case FREE_SWAP -> {
        counters.add(Counter.of("peak", tally.peak()));
        counters.add(Counter.of("cost", terms.cost(tally.moves())));
      }
      case ADVENTURE -> {
        counters.add(Counter.of("moves-left", tally.left()).asLimit(URGENT_MOVES));
        terms.goals().forEach(goal -> counters.add(counter(goal, game)));
      }
      case BLITZ ->
          counters.add(
              Counter.of("seconds-left", tally.left()).asLimit(URGENT_SECONDS).inSeconds());
    }
    // The board's banner announces each combo, so the table does not show it a second time.
    counters.add(Counter.of("combo", tally.combo()).asDetail());
    Counter bestCombo = Counter.of("best-combo", tally.bestCombo());
    counters.add(terms.variant() == Variant.ADVENTURE ? bestCombo.asDetail() : bestCombo);
    for (int kind = 0; kind < terms.kinds(); kind++) {
      Counter cleared = withValue(TALLIES.get(kind), tally.cleared()[kind]);
      counters.add(terms.variant().hasSpecials() ? cleared.asDetail() : cleared);
    }
    return counters;
  }

  private static Counter counter(Goal goal, Game game) {
    Counter blank =
        switch (goal.type()) {
          case COLLECT -> ofKind("collect-", goal.kind());
          case SCORE -> withArt("points", "star");
          case KEYS -> withArt("keys", "key");
          case JELLY -> withArt("jelly", "jelly-2");
          case ICE -> withArt("ice", "ice");
          case STONES -> withArt("stones", "stone");
          case MOSS -> withArt("moss", "moss");
          case CRATES -> withArt("crates", "crate-2");
        };
    int missing = goal.missing(game.board(), game.tally());
    int target = Math.max(goal.target(), missing);
    return withValue(blank, target - missing).withTarget(target);
  }

  private static List<Note> recentClears(Tally tally) {
    List<Note> notes = new ArrayList<>();
    for (Tally.Clear clear : tally.recent()) {
      Look look = Look.piece(clear.kind());
      notes.add(Note.of(look, Text.of("note.clear", clear.cells(), look, clear.move())));
    }
    return notes;
  }

  private static Counter withArt(String id, String art) {
    return Counter.of(id, 0).withLook(Look.art(art));
  }

  private static Counter ofKind(String prefix, int kind) {
    Look look = Look.piece(kind);
    return Counter.of(prefix + Diagram.letter(kind), 0).withLook(look).withLabel(Text.plain(look));
  }

  private static Counter withValue(Counter counter, long value) {
    return new Counter(counter.id(), value, counter.label(), counter.target(), counter.look());
  }
}
