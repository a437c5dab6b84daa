package parlour.host.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.deal.Deal;
import parlour.host.play.save.JournalEntry;
import parlour.host.play.save.JournalEntry.Snapshot;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameUpdateHandler.IncompatibleSaveException;

/**
 * A save as one revision of its game would continue it, which may not be the one that wrote it.
 * Working this out changes nothing.
 *
 * <p>The board is that of the latest snapshot, upgraded if the rules are newer. The undo history
 * survives if replaying every move on the new code arrives at that same snapshot.
 *
 * @param entries what to add to the save so that it belongs to this revision
 * @param losesUndo whether the history is cut short by them
 */
record MigratedSave(
    Mode mode,
    Position position,
    BoardSummary board,
    List<JournalEntry> entries,
    boolean losesUndo) {
  private static final MessageBundle TEXTS = MessageBundle.beside(MigratedSave.class);
  private static final int MAX_REPLAY_SNAPSHOTS = 32;

  /**
   * Restores a save.
   *
   * @throws IncompatibleSaveException if this revision cannot continue it
   * @throws GameFaultException if the revision hangs, or fails to show the position
   */
  static MigratedSave of(Game game, Save save) {
    JournalEntry.Revision revision = save.revision();
    if (revision.rules() != game.info().rulesVersion()
        || !revision.build().equals(game.fingerprint())) {
      return verified(game, save);
    }
    Position position =
        attempt(() -> Position.at(game, save, save.step()))
            .orElseThrow(() -> incompatible(game, save));
    return new MigratedSave(mode(game, save), position, position.board(), List.of(), false);
  }

  /** Restores a save without trusting that this revision wrote it. */
  static MigratedSave verified(Game game, Save save) {
    Mode mode = mode(game, save);
    Snapshot latest = save.snapshotFor(save.step());
    Optional<Snapshot> upgraded = upgrade(game, save, latest);
    List<Snapshot> history =
        attempt(() -> replay(game, mode, save, latest.step()))
            .filter(replayed -> last(replayed).equals(upgraded.orElse(latest)))
            // Moves after the snapshot prove nothing: new rules may take them somewhere else.
            .filter(replayed -> upgraded.isPresent() || latest.step() == save.step())
            .or(() -> upgraded.map(List::of))
            .orElseThrow(() -> incompatible(game, save));
    Position position =
        attempt(
                () ->
                    Position.restored(game, save, last(history))
                        .after(save.moves().subList(latest.step(), save.step())))
            .orElseThrow(() -> incompatible(game, save));

    List<JournalEntry> entries = new ArrayList<>(history);
    entries.set(
        0,
        new JournalEntry.Revision(game.info().rulesVersion(), game.fingerprint(), history.get(0)));
    boolean losesUndo = history.get(0).step() > save.firstStep();
    return new MigratedSave(mode, position, position.board(), entries, losesUndo);
  }

  /** A snapshot as this revision would write it, if it can read it without losing anything. */
  private static Optional<Snapshot> upgrade(Game game, Save save, Snapshot snapshot) {
    int from = save.revision().rules();
    if (from == game.info().rulesVersion()) {
      return rewrite(game, save, snapshot).filter(snapshot::equals);
    }
    if (from > game.info().rulesVersion()) {
      return Optional.empty();
    }
    return game.runtime()
        .upgrade(from, snapshot.state())
        .flatMap(state -> rewrite(game, save, new Snapshot(snapshot.step(), state)));
  }

  private static Optional<Snapshot> rewrite(Game game, Save save, Snapshot snapshot) {
    return attempt(() -> Position.restored(game, save, snapshot).snapshot());
  }

  /** Plays the game again on this revision, with a snapshot at its start and after each stretch. */
  private static List<Snapshot> replay(Game game, Mode mode, Save save, int lastStep) {
    Position position =
        save.firstStep() == 0
            ? Position.dealt(game, withNewOptions(save.deal(), mode))
            : Position.restored(
                game,
                save,
                upgrade(game, save, save.revision().start())
                    .orElseThrow(() -> incompatible(game, save)));
    List<Snapshot> snapshots = new ArrayList<>(List.of(position.snapshot()));
    int stretch = Math.max(PlaythroughRecorder.STEPS_PER_SNAPSHOT, lastStep / MAX_REPLAY_SNAPSHOTS);
    while (position.step() < lastStep) {
      int end = Math.min(lastStep, position.step() + stretch);
      position = position.after(save.moves().subList(position.step(), end));
      snapshots.add(position.snapshot());
    }
    return snapshots;
  }

  private static Deal withNewOptions(Deal deal, Mode mode) {
    Map<String, String> options = new TreeMap<>(mode.defaults().options());
    options.putAll(deal.setup().options());
    Setup setup = new Setup(mode.id(), options);
    return new Deal(deal.game(), setup, deal.seed(), deal.position(), deal.daily());
  }

  /** Old data may well make new code throw; only a hang is held against the game. */
  private static <T> Optional<T> attempt(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (UserFacingException error) {
      if (error instanceof GameFaultException fault && fault.isFatal()) {
        throw error;
      }
      return Optional.empty();
    }
  }

  private static Mode mode(Game game, Save save) {
    return game.info().mode(save.deal().setup().mode()).orElseThrow(() -> incompatible(game, save));
  }

  private static Snapshot last(List<Snapshot> snapshots) {
    return snapshots.get(snapshots.size() - 1);
  }

  private static IncompatibleSaveException incompatible(Game game, Save save) {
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
