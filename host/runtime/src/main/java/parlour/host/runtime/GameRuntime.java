package parlour.host.runtime;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Pack;
import parlour.api.Scene;

/**
 * Calls one revision of a game. All that comes back is data within the {@link ReplyLimits}, and a
 * state is an opaque {@link GameState}.
 *
 * <pre>{@code
 * Step dealt = runtime.deal(DealSpec.of(mode.defaults(), 7));
 * Step moved = runtime.play(dealt.state(), dealt.board().moves().get(0), true);
 * }</pre>
 *
 * <p>Each method is one call into the game, and waits for it, so none is for the JavaFX thread but
 * {@link #resource}, {@link #isolation} and {@link #hasHung}. Otherwise it is safe for any thread.
 * A call throws {@link GameFaultException} if the game throws, hangs or passes a limit.
 */
public interface GameRuntime extends AutoCloseable {
  /**
   * How much longer than another call {@link #readPack} may take, since a pack may be megabytes.
   */
  Duration PACK_TIME = Duration.ofSeconds(20);

  /**
   * Starts a game.
   *
   * @throws RefusedByGameException if the game refuses the options, position or level
   */
  Step deal(DealSpec spec);

  /**
   * Plays a move with that move's dice, and describes the result.
   *
   * @param watched whether to draw its beats
   * @throws IllegalMoveException if the rules do not allow it
   */
  Step play(GameState state, Move move, boolean watched);

  /**
   * Plays the first of these moves, and as many more as fit in a short time, so that a long replay
   * is many calls and never taken for a hang.
   *
   * @throws IllegalMoveException if the rules do not allow one
   */
  GameState replay(GameState state, List<Move> moves);

  /** Reads a state from JSON that this revision wrote. */
  GameState restore(String json, PlayProgress progress);

  /** Describes a state. */
  BoardSummary show(GameState state);

  /** Converts the JSON of a state from earlier rules, if the game can. */
  Optional<String> upgrade(int fromRules, String json);

  /** Asks the game's advisor, or else the host's. Other calls go on while it thinks. */
  Advice advise(GameState state, Budget budget);

  /** The board as it would look for a move that is about to be made, if the game draws one. */
  Optional<Scene> preview(GameState state, Move move);

  /**
   * Splits a file into levels. Only for a game whose description has a pack format.
   *
   * @throws RefusedByGameException if the file is not for this game
   */
  Pack readPack(String text);

  /** Writes moves in the game's own notation. Only for a game whose description says it has one. */
  String writeSolution(GameState start, List<Move> moves);

  /**
   * Reads what {@link #writeSolution} writes.
   *
   * @throws RefusedByGameException with what is wrong in the text
   */
  List<Move> readSolution(GameState state, String text);

  /**
   * A board some way into the featured mode, the same every time, for the game's card.
   *
   * @throws RefusedByGameException if the game refuses its own defaults
   */
  Scene sample();

  /**
   * Runs a job beside the game, for as long as it takes.
   *
   * @param onProgress is told on any thread
   */
  <R> R run(GameJob<R> job, Consumer<GameJob.Progress> onProgress);

  /** Where the game's code runs. */
  Isolation isolation();

  /** A file beside the game's component, such as {@code art/mine.svg}; none once closed. */
  Optional<byte[]> resource(String name);

  /**
   * Whether a call never returned, so that every later one is refused. Never so for a process,
   * which is replaced.
   */
  boolean hasHung();

  /** Releases the game's code and threads. Later calls are refused. */
  @Override
  void close();
}
