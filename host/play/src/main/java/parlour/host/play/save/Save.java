package parlour.host.play.save;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Move;
import parlour.host.play.deal.Deal;
import parlour.host.play.save.JournalEntry.Revision;
import parlour.host.play.save.JournalEntry.Snapshot;

/**
 * What a journal's entries add up to. Live play and reading a file both build it by {@link #add},
 * so the two cannot drift apart. It costs four bytes a move and a bounded number of snapshots.
 *
 * <p>A <i>step</i> is a number of moves and ticks from the deal. One thread uses a save at a time.
 */
public final class Save {
  private final JournalHeader header;
  private final List<Move> moves = new ArrayList<>();
  private final Map<Move, Move> internedMoves = new HashMap<>();
  private final Snapshots snapshots = new Snapshots();
  private Revision revision;
  private int step;
  private long millis;
  private boolean assisted;

  /** A game that has just been dealt. */
  public Save(JournalHeader header, Revision dealt) {
    this.header = header;
    this.revision = dealt;
    add(dealt);
  }

  /**
   * Takes in the next entry.
   *
   * @throws IllegalArgumentException if it names a step that there is not
   */
  public void add(JournalEntry entry) {
    if (entry instanceof JournalEntry.Played played) {
      if (step < moves.size()) {
        moves.subList(step, moves.size()).clear();
        snapshots.dropAfter(step);
      }
      moves.add(internedMoves.computeIfAbsent(played.move(), move -> move));
      millis += played.millis();
      step++;
    } else if (entry instanceof JournalEntry.Jumped jumped) {
      step = within(firstStep(), jumped.step(), moves.size());
    } else if (entry instanceof Snapshot snapshot) {
      within(firstStep(), snapshot.step(), moves.size());
      snapshots.add(snapshot);
    } else if (entry instanceof Revision next) {
      within(0, next.start().step(), step);
      revision = next;
      snapshots.startAt(next.start());
    } else {
      assisted = true;
    }
  }

  /** The first line. */
  public JournalHeader header() {
    return header;
  }

  /** What it started from. */
  public Deal deal() {
    return header.deal();
  }

  /** The revision that the snapshots belong to. */
  public Revision revision() {
    return revision;
  }

  /** Every move and tick, with those that were undone and can be redone. */
  public List<Move> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** Where play stands. */
  public int step() {
    return step;
  }

  /** The earliest step that undo can reach. */
  public int firstStep() {
    return revision.start().step();
  }

  /** The time spent playing. */
  public long millis() {
    return millis;
  }

  /** Whether the player had help. */
  public boolean isAssisted() {
    return assisted || deal().position().isPresent();
  }

  /** The latest snapshot at or before a step. */
  public Snapshot snapshotFor(int step) {
    return snapshots.atOrBefore(step);
  }

  /** How many of the first {@code steps} were the player's moves, not ticks. */
  public int turnsIn(int steps) {
    return steps - Collections.frequency(moves.subList(0, steps), Move.TICK);
  }

  /** The step just before the player's last move up to {@code step}. */
  public Optional<Integer> stepBeforeLastMove(int step) {
    for (int before = step - 1; before >= firstStep(); before--) {
      if (!moves.get(before).equals(Move.TICK)) {
        return Optional.of(before);
      }
    }
    return Optional.empty();
  }

  /** The step after the next undone move and the ticks that followed it. */
  public Optional<Integer> stepAfterNextMove() {
    int after = step + 1;
    while (after < moves.size() && moves.get(after).equals(Move.TICK)) {
      after++;
    }
    return step < moves.size() ? Optional.of(after) : Optional.empty();
  }

  /** The same game up to a step, under another header. */
  public Save copyUpTo(int lastStep, JournalHeader other) {
    Save copy = new Save(other, opening());
    entriesUpTo(lastStep).forEach(copy::add);
    return copy;
  }

  /** The fewest entries that add up to this save. */
  Stream<JournalEntry> entries() {
    Stream<JournalEntry> place =
        step < moves.size() ? Stream.of(new JournalEntry.Jumped(step)) : Stream.empty();
    return Stream.concat(Stream.of(opening()), Stream.concat(entriesUpTo(moves.size()), place));
  }

  // A save that was migrated no longer knows its deal's state; its own revision follows.
  private Revision opening() {
    return firstStep() == 0
        ? revision
        : new Revision(revision.rules(), revision.build(), new Snapshot(0, "null"));
  }

  private Stream<JournalEntry> entriesUpTo(int lastStep) {
    Stream<JournalEntry> played =
        IntStream.range(0, lastStep)
            .mapToObj(i -> new JournalEntry.Played(moves.get(i), i == 0 ? millis : 0));
    List<JournalEntry> rest = new ArrayList<>();
    if (firstStep() > 0) {
      rest.add(revision);
    }
    rest.addAll(snapshots.between(firstStep(), lastStep));
    if (assisted) {
      rest.add(new JournalEntry.Assisted());
    }
    return Stream.concat(played, rest.stream());
  }

  private static int within(int first, int step, int last) {
    if (step < first || step > last) {
      throw new IllegalArgumentException("Step " + step + " is outside " + first + " to " + last);
    }
    return step;
  }
}
