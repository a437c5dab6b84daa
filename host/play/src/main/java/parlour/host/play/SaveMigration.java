package parlour.host.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.api.Mode;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.save.JournalEntry;
import parlour.host.play.save.JournalEntry.Revision;
import parlour.host.play.save.JournalEntry.Snapshot;
import parlour.host.play.save.Save;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameUpdateHandler.IncompatibleSaveException;
import parlour.host.runtime.RefusedByGameException;

/**
 * Works out how a revision continues a save.
 *
 * <p>The board is that of the latest snapshot, upgraded if the rules are newer. The undo history
 * reaches back to the earliest position from which the new code replays the moves to that board:
 * the deal, or a checkpoint that an earlier update left. Refusing a move, or arriving elsewhere, is
 * a change of rules. Throwing is a fault.
 */
final class SaveMigration {
  private static final MessageBundle TEXTS = MessageBundle.beside(SaveMigration.class);
  private static final int MAX_REPLAY_SNAPSHOTS = 32;

  /** Snapshots from the start of a history to its end, and the position there. */
  private record History(List<Snapshot> snapshots, Position end) {}

  private final Game game;
  private final Save save;
  private final Mode mode;

  SaveMigration(Game game, Save save) {
    this.game = game;
    this.save = save;
    this.mode = game.info().mode(save.deal().setup().mode()).orElseThrow(this::incompatible);
  }

  /** Continues a save that this very revision wrote. */
  MigratedSave resume() {
    Position.Shown now =
        unlessRefused(() -> Position.at(game, save, save.step()))
            .flatMap(shown -> shown)
            .orElseThrow(this::incompatible);
    return new MigratedSave(now.position(), now.board(), List.of(), false);
  }

  /** Continues a save that any revision wrote. */
  MigratedSave migrate() {
    Revision written = save.revision();
    Revision latest = new Revision(written.rules(), written.build(), save.snapshotFor(save.step()));
    int lastStep = latest.start().step();
    // The same position, as each revision that has had it saved it.
    List<Revision> forms =
        Stream.concat(
                Stream.of(latest),
                save.checkpoints().stream().filter(each -> each.start().step() == lastStep))
            .toList();
    Optional<Position> converted =
        forms.stream().flatMap(form -> convert(form).stream()).findFirst();
    // Moves after the snapshot prove nothing: new rules may take them somewhere else.
    if (converted.isEmpty() && lastStep < save.step() && !game.info().playsRules(written.rules())) {
      throw incompatible();
    }
    List<Snapshot> targets =
        converted
            .map(position -> List.of(position.snapshot()))
            .orElseGet(() -> forms.stream().map(Revision::start).toList());
    History history =
        earliestHistory(lastStep, targets)
            .or(
                () ->
                    converted.map(position -> new History(List.of(position.snapshot()), position)))
            .orElseThrow(this::incompatible);
    Position.Shown now =
        unlessRefused(() -> history.end.upTo(save, save.step()))
            .orElseThrow(this::incompatible)
            .shown();
    Snapshot start = history.snapshots.get(0);
    List<JournalEntry> entries = new ArrayList<>(history.snapshots);
    entries.set(0, new Revision(game.info().rulesVersion(), game.fingerprint(), start));
    return new MigratedSave(now.position(), now.board(), entries, start.step() > save.firstStep());
  }

  private Optional<History> earliestHistory(int lastStep, List<Snapshot> targets) {
    Function<Position, Optional<History>> ifItArrives =
        start ->
            unlessRefused(() -> replay(start, lastStep))
                .filter(history -> targets.contains(history.end.snapshot()));
    Optional<History> found = dealt().flatMap(ifItArrives);
    List<Revision> starts = new ArrayList<>(save.checkpoints());
    starts.add(save.revision());
    starts.removeIf(start -> start.start().step() == 0 || start.start().step() >= lastStep);
    starts.sort(Comparator.comparingInt(start -> start.start().step()));
    for (Revision start : starts) {
      found = found.or(() -> convert(start).flatMap(ifItArrives));
    }
    return found;
  }

  /** The deal, unless this revision no longer has its level, its options or its notation. */
  private Optional<Position> dealt() {
    Deal deal = save.deal().completedFor(mode);
    boolean isOffered =
        Deals.fits(mode, deal.setup())
            && (deal.position().isEmpty() || game.hasNotation())
            && (deal.packLevel().isEmpty() || game.description().packFormat().isPresent());
    return isOffered ? unlessRefused(() -> Position.dealt(game, deal)) : Optional.empty();
  }

  /** A stored position, if this revision can read it without losing anything. */
  private Optional<Position> convert(Revision stored) {
    Snapshot snapshot = stored.start();
    int own = game.info().rulesVersion();
    if (stored.rules() > own || snapshot.equals(Snapshot.blank(snapshot.step()))) {
      return Optional.empty();
    }
    if (stored.rules() == own) {
      return Position.restored(game, save, snapshot)
          .filter(restored -> restored.snapshot().equals(snapshot));
    }
    return game.runtime()
        .upgrade(stored.rules(), snapshot.state())
        .or(
            () ->
                Optional.of(snapshot.state())
                    .filter(asItIs -> game.info().playsRules(stored.rules())))
        .flatMap(state -> Position.restored(game, save, new Snapshot(snapshot.step(), state)));
  }

  /**
   * Plays the moves again on this revision, with a snapshot at the start and after each stretch.
   */
  private History replay(Position start, int lastStep) {
    List<Snapshot> snapshots = new ArrayList<>(List.of(start.snapshot()));
    int stretch = Math.max(PlaythroughRecorder.STEPS_PER_SNAPSHOT, lastStep / MAX_REPLAY_SNAPSHOTS);
    Position position = start;
    while (position.step() < lastStep) {
      position = position.upTo(save, Math.min(lastStep, position.step() + stretch));
      snapshots.add(position.snapshot());
    }
    return new History(snapshots, position);
  }

  private static <T> Optional<T> unlessRefused(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (RefusedByGameException refused) {
      return Optional.empty();
    }
  }

  private IncompatibleSaveException incompatible() {
    int rules = save.revision().rules();
    return new IncompatibleSaveException(
        TEXTS.message(
            rules == game.info().rulesVersion() ? "stranded" : "stranded.rules",
            game.name(),
            game.version(),
            save.deal().setup().mode(),
            rules,
            game.info().rulesVersion()));
  }
}
