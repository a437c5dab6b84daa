package parlour.host.core.save;

import parlour.api.Move;

/** One line of a journal, after its {@link Header}. */
public sealed interface Entry {
  /**
   * A move was played, in place of any that had been undone.
   *
   * @param millis the playing time since the entry before
   */
  record Played(Move move, long millis) implements Entry {}

  /** Undo or redo went to the position after {@code step} moves and ticks. */
  record Jumped(int step) implements Entry {}

  /** The state after {@code step} moves and ticks, as JSON, so that resuming need not replay. */
  record Snapshot(int step, String state) implements Entry {}

  /**
   * From here on, states belong to this revision of the game, and earlier snapshots are void.
   *
   * @param rules the rules version
   * @param build the bundle's fingerprint
   * @param start the earliest position that undo can reach
   */
  record Revision(int rules, String build, Snapshot start) implements Entry {}

  /** The player had help. */
  record Assisted() implements Entry {}
}
