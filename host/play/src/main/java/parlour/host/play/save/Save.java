package parlour.host.play.save;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Move;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DeclaredMoves;
import parlour.host.play.save.JournalEntry.Revision;
import parlour.host.play.save.JournalEntry.Snapshot;

/**
 * What a journal's entries add up to. Live play and reading a file both build it by {@link #add},
 * so the two cannot drift apart. It costs four bytes a move and a bounded number of snapshots.
 *
 * <p>A <i>step</i> is a number of moves and ticks from the deal. One thread uses a save at a time.
 */
public final class Save {
  private static final int MAX_CHECKPOINTS = 32;

  private final JournalHeader header;
  private final List<Move> moves = new ArrayList<>();
  private final Map<Move, Move> internedMoves = new HashMap<>();
  private final Snapshots snapshots = new Snapshots();
  private final Set<Revision> checkpoints = new LinkedHashSet<>();
  private Revision revision;
  private int step;
  private long millis;
  private boolean assisted;
  private boolean earns = true;
  private boolean holdsDeclaredMove;

  /** A game that has just been dealt. */
  public Save(JournalHeader header, Revision dealt) {
    this.header = header;
    this.revision = dealt;
    within(0, dealt.start().step(), 0);
    snapshots.startAt(dealt.start());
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
        checkpoints.removeIf(checkpoint -> checkpoint.start().step() > step);
      }
      moves.add(internedMoves.computeIfAbsent(played.move(), move -> move));
      millis += played.millis();
      holdsDeclaredMove |= DeclaredMoves.needsDeclaring(played.move());
      step++;
    } else if (entry instanceof JournalEntry.Jumped jumped) {
      step = within(firstStep(), jumped.step(), moves.size());
      millis += jumped.millis();
    } else if (entry instanceof Snapshot snapshot) {
      within(firstStep(), snapshot.step(), moves.size());
      snapshots.add(snapshot);
    } else if (entry instanceof Revision next) {
      within(0, next.start().step(), step);
      keepCheckpoints(next);
      revision = next;
      snapshots.startAt(next.start());
    } else {
      assisted = true;
      earns &= ((JournalEntry.Assisted) entry).earns();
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

  /**
   * Positions on the way here, each in the form of an earlier revision. An update cut the history
   * or changed the rules at each, and a revision that can go on from one gets that history back.
   */
  public List<Revision> checkpoints() {
    return List.copyOf(checkpoints);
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

  /** Whether the game earns stars and records: it was dealt, and every move is the player's own. */
  public boolean earns() {
    return earns && deal().position().isEmpty();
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

  /** The same game, with the moves that can be redone. */
  Save copy() {
    Save copy = new Save(header, opening());
    entries().skip(1).forEach(copy::add);
    return copy;
  }

  /** The oldest format that can hold it. */
  int format() {
    return holdsDeclaredMove || deal().packLevel().isPresent() ? 2 : 1;
  }

  /** The fewest entries that add up to this save. */
  Stream<JournalEntry> entries() {
    Stream<JournalEntry> place =
        step < moves.size() ? Stream.of(new JournalEntry.Jumped(step, 0)) : Stream.empty();
    return Stream.concat(Stream.of(opening()), Stream.concat(entriesUpTo(moves.size()), place));
  }

  /**
   * Keeps the first and last state of the revision that is ending, unless the next is no different.
   */
  private void keepCheckpoints(Revision next) {
    if (next.start().equals(revision.start()) && next.rules() == revision.rules()) {
      return;
    }
    for (Snapshot snapshot : List.of(revision.start(), snapshotFor(step))) {
      if (snapshot.step() > 0) {
        checkpoints.add(new Revision(revision.rules(), revision.build(), snapshot));
      }
    }
    while (checkpoints.size() > MAX_CHECKPOINTS) {
      checkpoints.remove(checkpoints.iterator().next());
    }
  }

  // A save that was migrated no longer knows its deal's state; its own revision follows.
  private Revision opening() {
    return firstStep() == 0
        ? revision
        : new Revision(revision.rules(), revision.build(), Snapshot.blank(0));
  }

  private Stream<JournalEntry> entriesUpTo(int lastStep) {
    Stream<JournalEntry> played =
        IntStream.range(0, lastStep)
            .mapToObj(i -> new JournalEntry.Played(moves.get(i), i == 0 ? millis : 0));
    List<JournalEntry> rest = new ArrayList<>();
    checkpoints.stream()
        .filter(checkpoint -> checkpoint.start().step() <= lastStep)
        .forEach(rest::add);
    if (firstStep() > 0 || !rest.isEmpty()) {
      rest.add(revision);
    }
    rest.addAll(snapshots.between(firstStep(), lastStep));
    if (moves.isEmpty() && millis > 0) {
      rest.add(new JournalEntry.Jumped(0, millis));
    }
    if (assisted) {
      rest.add(new JournalEntry.Assisted(earns));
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
