package parlour.host.cli.check;

import java.util.List;
import java.util.Optional;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;
import parlour.api.SolutionNotation;
import parlour.api.Turn;
import parlour.host.runtime.ReplyLimits;
import parlour.host.runtime.local.GameCode;

/**
 * Checks the game's readers of text: positions, solutions and packs. Each must read what the game
 * writes, and answer damaged text without throwing. Call it within {@link GuardedCalls}.
 */
final class ReaderChecker<S> {
  private static final int MANGLED_TEXTS = 4;

  private final GameCode<S> code;
  private final GuardedCalls calls;
  private final BadInputGenerator badInput;
  private final ResourceChecker resources;
  private final Violations violations;

  ReaderChecker(
      GameCode<S> code,
      GuardedCalls calls,
      BadInputGenerator badInput,
      ResourceChecker resources,
      Violations violations) {
    this.code = code;
    this.calls = calls;
    this.badInput = badInput;
    this.resources = resources;
    this.violations = violations;
  }

  /** Checks the notation on one position, and the pack reader on text that resembles it. */
  void checkPosition(PurityChecker<S> purity, Reproduction played) {
    String written = "";
    if (code.notation().isPresent()) {
      Notation<S> notation = code.notation().get();
      written = purity.callPure("write()", notation::write);
      if (!read(notation, written, played).map(notation::write).equals(Optional.of(written))) {
        violations.add(ViolationKind.NOTATION, written, played);
      }
      for (int round = 0; round < MANGLED_TEXTS; round++) {
        read(notation, badInput.mangle(written).stripTrailing(), played)
            .ifPresent(this::checkPlayable);
      }
    }
    Setup setup = played.deal().setup();
    if (code.packReader().filter(reader -> reader.mode().equals(setup.mode())).isPresent()) {
      calls.trying(played);
      checkPackReader(code.packReader().get(), badInput.mangle(written).replace('|', '\n'), setup);
    }
  }

  /** Checks that the moves so far can be copied, and pasted at the start. */
  void checkSolutionNotation(S dealt, Reproduction played) {
    if (code.solutionNotation().isPresent() && !played.moves().isEmpty()) {
      SolutionNotation<S> notation = code.solutionNotation().get();
      String written = notation.write(dealt, played.moves());
      if (!written.isBlank() && accepted(notation.read(dealt, written)).isEmpty()) {
        violations.add(ViolationKind.SOLUTION_NOTATION, written, played);
      }
      for (int round = 0; round < MANGLED_TEXTS; round++) {
        accepted(notation.read(dealt, badInput.mangle(written)));
      }
    }
  }

  private void checkPackReader(PackReader<S> reader, String text, Setup setup) {
    Setup first = setup.options().containsKey(Mode.LEVEL) ? setup.with(Mode.LEVEL, 1) : setup;
    for (PackLevel level : accepted(reader.read(text)).map(Pack::levels).orElse(List.of())) {
      level.problem().ifPresent(problem -> resources.check(problem, calls.current()));
    }
    accepted(reader.deal(text, first, Dice.forDeal(0))).ifPresent(this::checkDrawable);
  }

  private Optional<S> read(Notation<S> notation, String position, Reproduction played) {
    calls.trying(played.fromPosition(position));
    return accepted(notation.read(position, played.deal().setup()));
  }

  /** A damaged position that was accepted has to be fit to show and to play. */
  private void checkPlayable(S state) {
    checkDrawable(state);
    List<Move> listed = code.engine().moves(state);
    if (!listed.isEmpty()) {
      Move move = badInput.pick(listed);
      Dice dice = calls.current().diceFor(move);
      calls.trying(calls.current().then(move));
      if (accepted(code.engine().play(state, move, Turn.unwatched(dice))).isEmpty()) {
        violations.add(ViolationKind.LISTED_REFUSED, move, calls.current());
      }
    }
  }

  private void checkDrawable(S state) {
    resources.check(new ReplyLimits().check(code.engine().standing(state)), calls.current());
    resources.check(new ReplyLimits().check(code.renderer().draw(state)), calls.current());
  }

  private <T> Optional<T> accepted(Outcome<T> outcome) {
    if (outcome instanceof Outcome.Refused<T> refused) {
      resources.check(refused.reason(), calls.current());
      return Optional.empty();
    }
    return Optional.of(outcome.state());
  }
}
