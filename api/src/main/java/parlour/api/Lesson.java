package parlour.api;

import java.util.List;
import java.util.Optional;

/**
 * A rule, shown as a small board that plays its move, with the one sentence {@code lesson.ID}.
 *
 * <pre>{@code
 * mode.with(Lesson.of("merge", "2 2 . / . . . / . . .", Move.parse("slide:left")).atStart())
 *     .with(Lesson.of("ice", ICY_BOARD, Move.parse("tap:1,1")).onSightOf(Look.art("ice")))
 * }</pre>
 *
 * <p>Every lesson of a mode is on its page of rules. One that says when it appears is also shown
 * beside the board, once for each player, whichever mode brings it up first. It never blocks a
 * move. Its dice are those of seed 0.
 *
 * @param id lower-case letters, digits and hyphens; the same lesson has the same id in every mode
 * @param position the board in the game's {@link Notation}, or the empty string for a deal
 * @param moves what is played on that board, in order; all must be legal
 * @param setup what the board is read or dealt with; unless set, the mode's {@linkplain
 *     Mode#windowDefaults() defaults in the window}
 * @param level it appears when this level or a later one is opened, and with 1 in any game; 0 if no
 *     level brings it up
 * @param looks it appears when a sprite first shows one of these, alone or as a layer. The map
 *     marks the first level that opens with one as having something new.
 */
public record Lesson(
    String id,
    String position,
    List<Move> moves,
    Optional<Setup> setup,
    int level,
    List<Look> looks) {
  public Lesson {
    Ids.require("a lesson", id);
    if (moves.isEmpty()) {
      throw new IllegalArgumentException("Lesson " + id + " needs a move to play");
    }
    if (level < 0) {
      throw new IllegalArgumentException("Lesson " + id + " cannot appear at level " + level);
    }
    moves = List.copyOf(moves);
    looks = List.copyOf(looks);
  }

  /** A lesson that is only on the page of rules. */
  public static Lesson of(String id, String position, Move... moves) {
    return new Lesson(id, position, List.of(moves), Optional.empty(), 0, List.of());
  }

  /** A copy that appears in the player's first game, where the host also points out a move. */
  public Lesson atStart() {
    return atLevel(1);
  }

  /** A copy that appears when the player first gets to this level. */
  public Lesson atLevel(int level) {
    return new Lesson(id, position, moves, setup, level, looks);
  }

  /** A copy that appears when the player first sees one of these looks on the board. */
  public Lesson onSightOf(Look... looks) {
    return new Lesson(id, position, moves, setup, level, List.of(looks));
  }

  /** A copy whose board is read or dealt with this setup, which may be of another mode. */
  public Lesson withSetup(Setup setup) {
    return new Lesson(id, position, moves, Optional.of(setup), level, looks);
  }

  /** Its sentence. */
  public Text text() {
    return Text.of("lesson." + id);
  }
}
