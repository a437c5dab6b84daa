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

  /** Undo or redo went to the position after {@code step} moves and ticks. */
  record Jumped(int step) implements JournalEntry {}

  /** The state after {@code step} moves and ticks, as JSON, so that resuming need not replay. */
  record Snapshot(int step, String state) implements JournalEntry {}

  /**
   * From here on, states belong to this revision of the game, and earlier snapshots are void.
   *
   * @param rules the rules version
   * @param build the bundle's fingerprint
   * @param start the earliest position that undo can reach
   */
  record Revision(int rules, String build, Snapshot start) implements JournalEntry {}

  /** The player had help. */
  record Assisted() implements JournalEntry {}
}
