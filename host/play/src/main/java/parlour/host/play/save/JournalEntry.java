package parlour.host.play.save;

import parlour.api.Move;

/** One line of a journal, after its {@link JournalHeader}. */
public sealed interface JournalEntry {
  /**
   * A move was played, in place of any that had been undone.
   *
   * @param millis the playing time since the entry before
   */
  record Played(Move move, long millis) implements JournalEntry {}

  /**
   * Undo or redo went to the position after {@code step} moves and ticks, or play stayed there.
   *
   * @param millis the playing time since the entry before, in a mode that goes by time
   */
  record Jumped(int step, long millis) implements JournalEntry {}

  /** The state after {@code step} moves and ticks, as JSON, so that resuming need not replay. */
  record Snapshot(int step, String state) implements JournalEntry {
    /** Stands where a snapshot is due and there is no state to give. The moves stand in for it. */
    public static Snapshot blank(int step) {
      return new Snapshot(step, "null");
    }
  }

  /**
   * From here on, states belong to this revision of the game, and earlier snapshots are void.
   *
   * @param rules the rules version
   * @param build the bundle's fingerprint
   * @param start the earliest position that undo can reach
   */
  record Revision(int rules, String build, Snapshot start) implements JournalEntry {}

  /**
   * The player had help.
   *
   * @param earns whether the game still earns stars and records, which it does not once a move was
   *     made for the player
   */
  record Assisted(boolean earns) implements JournalEntry {}
}
