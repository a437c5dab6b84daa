package parlour.host.play;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.base.event.Notices;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.records.Records;
import parlour.host.play.save.Journal;
import parlour.host.play.save.JournalHeader;
import parlour.host.play.save.ParsedJournal;
import parlour.host.play.save.Save;
import parlour.host.play.save.SaveSlot;
import parlour.host.play.save.Saves;
import parlour.host.play.save.UnreadableSaveException;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameUpdateHandler.IncompatibleSaveException;

/** Turns the journals on disk into playthroughs, and a new game into a journal. */
final class PlaythroughLoader {
  private static final MessageBundle TEXTS = MessageBundle.beside(PlaythroughLoader.class);

  private final Saves saves;
  private final Records records;
  private final Notices notices;
  private final OpenPlaythroughs openPlaythroughs;

  PlaythroughLoader(
      Saves saves, Records records, Notices notices, OpenPlaythroughs openPlaythroughs) {
    this.saves = saves;
    this.records = records;
    this.notices = notices;
    this.openPlaythroughs = openPlaythroughs;
  }

  /** Makes a game so far the one in progress of its mode, under a new id. */
  Playthrough create(Game game, Save unsaved) {
    return openPlaythroughs.withLatest(
        game,
        latest -> {
          MigratedSave migrated = MigratedSave.of(latest, unsaved);
          SaveSlot slot = saves.slot(unsaved.deal());
          SaveSlot.WriteLock lock = slot.lock();
          Optional<String> replaced = slot.current();
          replaced
              .filter(id -> openPlaythroughs.find(id).isEmpty())
              .ifPresent(id -> updateRecord(latest, slot, id));
          Save save =
              unsaved.copyUpTo(unsaved.step(), JournalHeader.fresh(unsaved.deal(), replaced));
          Journal journal = Journal.create(slot, lock, save, notices);
          return openPlaythroughs.open(new PlaythroughRecorder(save, journal, records), migrated);
        });
  }

  /** Continues a save, as the game in progress of its slot. */
  Playthrough open(Game game, SaveSlot slot, String id) {
    return openPlaythroughs.withLatest(
        game,
        latest -> {
          openPlaythroughs.find(id).ifPresent(Playthrough::abandon);
          SaveSlot.WriteLock lock = slot.lock();
          try {
            return open(latest, slot, lock, slot.file(id));
          } catch (RuntimeException e) {
            lock.close();
            throw e;
          }
        });
  }

  /** Continues a save if there is one, and tells the player if it cannot go on. */
  Optional<Playthrough> tryToOpen(Game game, SaveSlot slot, Optional<String> id) {
    try {
      return id.map(saved -> open(game, slot, saved));
    } catch (UnreadableSaveException | IncompatibleSaveException e) {
      notices.post(TEXTS.message("dealt-instead", e.reason()));
      return Optional.empty();
    }
  }

  /** A slot's game in progress, without locking or changing it. */
  Optional<PositionView> peek(Game game, SaveSlot slot) {
    try {
      return slot.current()
          .map(
              id ->
                  openPlaythroughs
                      .find(id)
                      .map(Playthrough::view)
                      .orElseGet(() -> read(game, slot.file(id))));
    } catch (UserFacingException unreadable) {
      // Whoever opens it is told why.
      return Optional.empty();
    }
  }

  private Playthrough open(Game game, SaveSlot slot, SaveSlot.WriteLock lock, Path file) {
    ParsedJournal parsed = ParsedJournal.of(file);
    Save save = parsed.save();
    MigratedSave migrated = MigratedSave.of(game, save);
    if (Journal.isWhole(file, parsed) && file.equals(slot.file(save.header().id()))) {
      Journal journal = Journal.reopen(slot, lock, parsed, notices);
      return openPlaythroughs.open(new PlaythroughRecorder(save, journal, records), migrated);
    }
    // The file stays as it is, and play goes on in a copy of what could be read.
    Save copy =
        save.copyUpTo(save.step(), JournalHeader.fresh(save.deal(), save.header().previous()));
    parsed
        .badLine()
        .ifPresent(
            line ->
                notices.post(TEXTS.message("salvaged", file, line, migrated.position().turn())));
    return openPlaythroughs.open(
        new PlaythroughRecorder(copy, Journal.create(slot, lock, copy, notices), records),
        migrated);
  }

  /**
   * Brings the record of a game that is being replaced up to date, in case a crash left it behind.
   */
  private void updateRecord(Game game, SaveSlot slot, String id) {
    peek(game, slot)
        .filter(view -> view.id().equals(id) && view.step() > 0)
        .filter(
            view ->
                records
                    .of(game.id())
                    .where(r -> r.id().equals(id) && r.turns() == view.turn())
                    .results()
                    .isEmpty())
        .ifPresent(view -> open(game, slot, id).close());
  }

  private static PositionView read(Game game, Path file) {
    Save save = ParsedJournal.of(file).save();
    MigratedSave migrated = MigratedSave.of(game, save);
    return PositionView.of(save, migrated.mode(), migrated.position(), migrated.board());
  }
}
