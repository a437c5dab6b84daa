package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Counter;
import parlour.api.Look;
import parlour.api.Note;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;

/** Turns a game into the figures and notes that the table shows. */
final class Scoreboard {
  /** A tally of none for each kind, made once because a standing is asked for after every move. */
  private static final List<Counter> TALLIES =
      IntStream.range(0, Terms.MOST_KINDS).mapToObj(kind -> ofKind("kind-", kind)).toList();

  private Scoreboard() {}

  static Standing of(Game game) {
    Tally tally = game.tally();
    long result = game.terms().variant() == Variant.FREE_SWAP ? tally.peak() : tally.score();
    return new Standing(
        game.status(), tally.score(), result, stars(game), counters(game), notes(game));
  }

  private static int stars(Game game) {
    if (game.status() != Status.WON) {
      return 0;
    }
    return 1 + (int) game.terms().stars().stream().filter(s -> game.tally().score() >= s).count();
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
        counters.add(Counter.of("moves-left", tally.left()));
        terms.goals().forEach(goal -> counters.add(counter(goal, game)));
      }
      case BLITZ -> counters.add(Counter.of("seconds-left", tally.left()));
    }
    counters.add(Counter.of("combo", tally.combo()));
    counters.add(Counter.of("best-combo", tally.bestCombo()));
    for (int kind = 0; kind < terms.kinds(); kind++) {
      counters.add(withValue(TALLIES.get(kind), tally.cleared()[kind]));
    }
    return counters;
  }

  private static Counter counter(Goal goal, Game game) {
    Counter blank =
        switch (goal.type()) {
          case COLLECT -> ofKind("collect-", goal.kind());
          case SCORE -> Counter.of("points", 0).withLook(Look.art("star"));
          case KEYS -> Counter.of("keys", 0).withLook(Look.art("key"));
          case JELLY -> Counter.of("jelly", 0).withLook(Look.art("jelly-2"));
          case ICE -> Counter.of("ice", 0).withLook(Look.art("ice"));
          case STONES -> Counter.of("stones", 0).withLook(Look.art("stone"));
        };
    return withValue(blank, goal.progress(game.board(), game.tally())).withTarget(goal.target());
  }

  private static List<Note> notes(Game game) {
    List<Note> notes = new ArrayList<>();
    List<Integer> stars = game.terms().stars();
    for (int index = 0; index < stars.size(); index++) {
      notes.add(Note.of(Look.art("star"), Text.of("note.stars", index + 2, stars.get(index))));
    }
    for (Tally.Clear clear : game.tally().recent()) {
      Look look = Look.piece(clear.kind());
      notes.add(Note.of(look, Text.of("note.clear", clear.cells(), look, clear.move())));
    }
    return notes;
  }

  private static Counter ofKind(String prefix, int kind) {
    Look look = Look.piece(kind);
    return Counter.of(prefix + Diagram.letter(kind), 0).withLook(look).withLabel(Text.plain(look));
  }

  private static Counter withValue(Counter counter, long value) {
    return new Counter(counter.id(), value, counter.label(), counter.target(), counter.look());
  }
}
