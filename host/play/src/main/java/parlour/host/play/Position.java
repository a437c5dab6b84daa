package parlour.host.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.DeclaredMoves;
import parlour.host.play.save.JournalEntry.Snapshot;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameState;
import parlour.host.runtime.IllegalMoveException;
import parlour.host.runtime.PlayProgress;
import parlour.host.runtime.Step;

/** A state of a playthrough, with the revision that it belongs to. */
record Position(Game game, GameState state) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Position.class);
  private static final int MAX_SOLUTION_LENGTH = 65_536;

  /** A position, and what the game says of it. */
  record Shown(Position position, BoardSummary board) {}

  /** The start of a deal. */
  static Position dealt(Game game, Deal deal) {
    return new Position(game, game.runtime().deal(deal.spec()).state());
  }

  /**
   * The position of a snapshot, or empty if this revision cannot read it. Data of another shape may
   * well make a state's constructor throw, so only a hang is held against the game.
   */
  static Optional<Position> restored(Game game, Save save, Snapshot snapshot) {
    Deal deal = save.deal();
    int step = snapshot.step();
    PlayProgress progress =
        new PlayProgress(deal.setup().mode(), deal.seed(), step, save.turnsIn(step));
    return unlessItFails(
        () -> new Position(game, game.runtime().restore(snapshot.state(), progress)));
  }

  /**
   * The position at a step of a save that belongs to this revision. Not every state comes back
   * whole from its JSON, and then the moves stand in for the snapshot.
   *
   * @return empty if the history starts at a snapshot that cannot be read
   */
  static Optional<Shown> at(Game game, Save save, int step) {
    Snapshot snapshot = save.snapshotFor(step);
    return restored(game, save, snapshot)
        .filter(restored -> restored.snapshot().equals(snapshot))
        .flatMap(restored -> unlessItFails(() -> restored.upTo(save, step).shown()))
        .or(() -> first(game, save).map(first -> first.upTo(save, step).shown()));
  }

  /** How many moves and ticks led here. */
  int step() {
    return state.progress().step();
  }

  /** How many of those were the player's. */
  int turn() {
    return state.progress().turn();
  }

  /**
   * Plays a move.
   *
   * @throws IllegalMoveException if it is not legal
   */
  Step play(Move move, boolean watched) {
    DeclaredMoves.require(mode(), move);
    return game.runtime().play(state, move, watched);
  }

  /**
   * Plays a save's moves from here to a step, with nobody watching.
   *
   * @throws IllegalMoveException if one is not legal
   */
  Position upTo(Save save, int lastStep) {
    Mode mode = mode();
    save.moves().subList(step(), lastStep).forEach(move -> DeclaredMoves.require(mode, move));
    GameState reached = state;
    while (reached.progress().step() < lastStep) {
      reached =
          game.runtime().replay(reached, save.moves().subList(reached.progress().step(), lastStep));
    }
    return new Position(game, reached);
  }

  Optional<Scene> preview(Move move) {
    return game.description().hasPreviewer() && DeclaredMoves.allows(mode(), move)
        ? game.runtime().preview(state, move)
        : Optional.empty();
  }

  /** Writes a save's moves from here to where its play stands. */
  String writeSolution(Save save) {
    requireSolutionNotation();
    return game.runtime()
        .writeSolution(state, List.copyOf(save.moves().subList(step(), save.step())));
  }

  List<Move> readSolution(String text) {
    requireSolutionNotation();
    if (text.length() > MAX_SOLUTION_LENGTH) {
      throw TEXTS.error("solution.long", MAX_SOLUTION_LENGTH);
    }
    return game.runtime().readSolution(state, TypedText.normalise(text));
  }

  Shown shown() {
    return new Shown(this, game.runtime().show(state));
  }

  /** The state as a save stores it; blank if it cannot be written. */
  Snapshot snapshot() {
    return state.json().map(json -> new Snapshot(step(), json)).orElse(Snapshot.blank(step()));
  }

  Mode mode() {
    return game.info().mode(state.progress().mode()).orElseThrow();
  }

  private void requireSolutionNotation() {
    if (!game.description().hasSolutionNotation()) {
      throw TEXTS.error("solution.none", game.name());
    }
  }

  /** The earliest position that undo can reach. */
  private static Optional<Position> first(Game game, Save save) {
    return save.firstStep() == 0
        ? Optional.of(
            dealt(game, save.deal().completedFor(Deals.mode(game, save.deal().setup().mode()))))
        : restored(game, save, save.revision().start());
  }

  private static <T> Optional<T> unlessItFails(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (UserFacingException error) {
      if (error instanceof GameFaultException fault && fault.isFatal()) {
        throw error;
      }
      return Optional.empty();
    }
  }
}
