package parlour.host.core.play;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Game;
import parlour.host.core.game.Handover.StrandedSave;
import parlour.host.core.records.Records;
import parlour.host.core.save.Header;
import parlour.host.core.save.Journal;
import parlour.host.core.save.Reading;
import parlour.host.core.save.Save;
import parlour.host.core.save.Saves;
import parlour.host.core.save.Slot;
import parlour.host.core.save.UnreadableSave;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/** Turns the journals on disk into playthroughs, and a new game into a journal. */
final class Archive {
  private static final Phrasebook TEXTS = Phrasebook.beside(Archive.class);

  private final Saves saves;
  private final Records records;
  private final Notices notices;
  private final OpenGames openGames;

  Archive(Saves saves, Records records, Notices notices, OpenGames openGames) {
    this.saves = saves;
    this.records = records;
    this.notices = notices;
    this.openGames = openGames;
  }

  /** Makes a game so far the one in progress of its mode, under a new id. */
  Playthrough keep(Game game, Save unsaved) {
    return openGames.withLatest(
        game,
        latest -> {
          Carried carried = Carried.into(latest, unsaved);
          Slot slot = saves.slot(unsaved.deal());
          Slot.Hold hold = slot.hold();
          Optional<String> replaced = slot.current();
          replaced
              .filter(id -> openGames.find(id).isEmpty())
              .ifPresent(id -> settle(latest, slot, id));
          Save save = unsaved.copyUpTo(unsaved.step(), Header.fresh(unsaved.deal(), replaced));
          Journal journal = Journal.create(slot, hold, save, notices);
          return openGames.open(new Scribe(save, journal, records), carried);
        });
  }

  /** Continues a save, as the game in progress of its slot. */
  Playthrough open(Game game, Slot slot, String id) {
    return openGames.withLatest(
        game,
        latest -> {
          openGames.find(id).ifPresent(Playthrough::abandon);
          Slot.Hold hold = slot.hold();
          try {
            return open(latest, slot, hold, slot.file(id));
          } catch (RuntimeException e) {
            hold.close();
            throw e;
          }
        });
  }

  /** Continues a save if there is one, and tells the player if it cannot go on. */
  Optional<Playthrough> tryToOpen(Game game, Slot slot, Optional<String> id) {
    try {
      return id.map(saved -> open(game, slot, saved));
    } catch (UnreadableSave | StrandedSave e) {
      notices.post(TEXTS.message("dealt-instead", e.reason()));
      return Optional.empty();
    }
  }

  /** A slot's game in progress, without locking or changing it. */
  Optional<View> glance(Game game, Slot slot) {
    try {
      return slot.current()
          .map(
              id ->
                  openGames
                      .find(id)
                      .map(Playthrough::view)
                      .orElseGet(() -> read(game, slot.file(id))));
    } catch (Refusal unreadable) {
      // Whoever opens it is told why.
      return Optional.empty();
    }
  }

  private Playthrough open(Game game, Slot slot, Slot.Hold hold, Path file) {
    Reading reading = Reading.of(file);
    Save save = reading.save();
    Carried carried = Carried.into(game, save);
    if (Journal.isWhole(file, reading) && file.equals(slot.file(save.header().id()))) {
      Journal journal = Journal.reopen(slot, hold, reading, notices);
      return openGames.open(new Scribe(save, journal, records), carried);
    }
    // The file stays as it is, and play goes on in a copy of what could be read.
    Save copy = save.copyUpTo(save.step(), Header.fresh(save.deal(), save.header().previous()));
    reading
        .badLine()
        .ifPresent(
            line -> notices.post(TEXTS.message("salvaged", file, line, carried.position().turn())));
    return openGames.open(
        new Scribe(copy, Journal.create(slot, hold, copy, notices), records), carried);
  }

  /**
   * Brings the record of a game that is being replaced up to date, in case a crash left it behind.
   */
  private void settle(Game game, Slot slot, String id) {
    glance(game, slot)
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

  private static View read(Game game, Path file) {
    Save save = Reading.of(file).save();
    Carried carried = Carried.into(game, save);
    return View.of(save, carried.mode(), carried.position(), carried.board());
  }
}
