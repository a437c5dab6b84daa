package parlour.host.play;

import java.util.Optional;
import parlour.host.base.event.Notices;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.Records;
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
  private final BoardCache boards;

  PlaythroughLoader(
      Saves saves,
      Records records,
      Notices notices,
      OpenPlaythroughs openPlaythroughs,
      BoardCache boards) {
    this.boards = boards;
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
          return openAsNew(slot, lock, save, migrated);
        });
  }

  /** Continues a save, as the game in progress of its slot. */
  Playthrough open(Game game, SaveSlot slot, String id) {
    return openPlaythroughs.withLatest(
        game,
        latest -> {
          openPlaythroughs
              .find(id)
              .ifPresent(other -> other.abandon(TEXTS.message("reopened", latest.name())));
          SaveSlot.WriteLock lock = slot.lock();
          try {
            return open(latest, slot, lock, id);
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
                      .orElseGet(() -> read(game, slot, id)));
    } catch (UserFacingException unreadable) {
      // Whoever opens it is told why.
      return Optional.empty();
    }
  }

  private Playthrough open(Game game, SaveSlot slot, SaveSlot.WriteLock lock, String id) {
    ParsedJournal parsed = slot.read(id);
    Save save = parsed.save();
    MigratedSave migrated = MigratedSave.of(game, save);
    if (slot.isWhole(id, parsed)) {
      Optional<GameResult> stored =
          save.moves().isEmpty() ? Optional.empty() : records.find(game.id(), id);
      return openPlaythroughs.open(
          new PlaythroughRecorder(save, slot.reopen(lock, parsed), records, stored), migrated);
    }
    // The file stays as it is, and play goes on in a copy of what could be read.
    Save copy =
        save.copyUpTo(save.step(), JournalHeader.fresh(save.deal(), save.header().previous()));
    parsed
        .badLine()
        .ifPresent(
            line ->
                notices.post(
                    TEXTS.message("salvaged", slot.file(id), line, migrated.position().turn())));
    return openAsNew(slot, lock, copy, migrated);
  }

  private Playthrough openAsNew(
      SaveSlot slot, SaveSlot.WriteLock lock, Save save, MigratedSave migrated) {
    return openPlaythroughs.open(
        new PlaythroughRecorder(save, slot.create(lock, save), records, Optional.empty()),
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
                    .find(game.id(), id)
                    .filter(result -> result.turns() == view.turn())
                    .isEmpty())
        .ifPresent(view -> open(game, slot, id).close());
  }

  private PositionView read(Game game, SaveSlot slot, String id) {
    Save save = slot.read(id).save();
    Optional<PositionView> cached =
        game.info()
            .mode(save.deal().setup().mode())
            .flatMap(
                mode ->
                    boards.read(game, save).map(board -> PositionView.of(save, game, mode, board)));
    if (cached.isPresent()) {
      return cached.get();
    }
    MigratedSave migrated = MigratedSave.of(game, save);
    PositionView view = PositionView.of(save, migrated.position(), migrated.board());
    boards.write(view);
    return view;
  }
}
