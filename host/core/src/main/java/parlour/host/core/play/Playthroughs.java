package parlour.host.core.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.api.Mode;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Game;
import parlour.host.core.game.Handover;
import parlour.host.core.profile.Profile;
import parlour.host.core.records.Records;
import parlour.host.core.records.Result;
import parlour.host.core.save.Entry;
import parlour.host.core.save.Header;
import parlour.host.core.save.Journal;
import parlour.host.core.save.Reading;
import parlour.host.core.save.ReplayFile;
import parlour.host.core.save.Save;
import parlour.host.core.save.Saves;
import parlour.host.core.save.Slot;
import parlour.host.core.save.UnreadableSave;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Deals, resumes and replays games. Every call may wait for the game and the disk, and throws a
 * {@link Refusal} with the reason when it cannot be done: a setup that the game refuses, a save
 * that another process is writing, a fault of the game.
 */
@Component(service = {Playthroughs.class, Handover.class})
public final class Playthroughs implements Handover {
  private static final Phrasebook TEXTS = Phrasebook.beside(Playthroughs.class);

  private final Saves saves;
  private final Records records;
  private final Notices notices;
  private final OpenGames openGames;

  @Activate
  public Playthroughs(
      @Reference Profile profile, @Reference Records records, @Reference Notices notices) {
    this.saves = new Saves(profile);
    this.records = records;
    this.notices = notices;
    this.openGames = new OpenGames(saves, records, notices);
  }

  /** Deals the new game in progress of its mode. The one that it replaces stays on disk. */
  public Playthrough start(Game game, Deal deal) {
    return openGames.withLatest(game, latest -> keep(latest, dealt(latest, deal)));
  }

  /** Deals a game that is never saved, and sets no record. */
  public Playthrough practise(Game game, Deal deal) {
    return openGames.withLatest(
        game,
        latest -> {
          Save save = dealt(latest, deal);
          return openGames.open(new Scribe(save), Carried.into(latest, save));
        });
  }

  /** Continues the game that was played last, in any mode. */
  public Playthrough resume(Game game) {
    Slot slot = saves.latest(game.id()).orElseThrow(() -> TEXTS.refusal("no-save", game.name()));
    return open(game, slot, slot.current().orElseThrow());
  }

  /** Continues the game that was played last, or deals one if there is none that can go on. */
  public Playthrough resumeOrStart(Game game) {
    return saves
        .latest(game.id())
        .flatMap(slot -> tryToOpen(game, slot, slot.current()))
        .orElseGet(() -> start(game, Deals.grant(game, Wish.ANY)));
  }

  /** Continues a mode's game in progress, or deals one if there is none that can go on. */
  public Playthrough resumeOrStart(Game game, Mode mode) {
    Slot slot = saves.slot(game.id(), mode.id());
    return tryToOpen(game, slot, slot.current())
        .orElseGet(() -> start(game, Deals.grant(game, Wish.of(mode.defaults()))));
  }

  /** Continues the daily deal of a date, or deals it. */
  public Playthrough daily(Game game, LocalDate date) {
    Deal deal = Deals.daily(game, date);
    Slot slot = saves.slot(deal);
    Optional<String> begun =
        slot.headers()
            .filter(each -> each.deal().daily().equals(deal.daily()))
            .findFirst()
            .map(Header::id);
    return tryToOpen(game, slot, begun).orElseGet(() -> start(game, deal));
  }

  /** What the library shows of a game: its latest saved board, or else a sample. */
  public Preview preview(Game game) {
    return saves
        .latest(game.id())
        .flatMap(slot -> glance(game, slot))
        .map(Preview::of)
        .orElseGet(() -> Preview.sample(game));
  }

  /** A mode's game in progress, finished or not, without opening it. */
  public Optional<View> glance(Game game, Mode mode) {
    return glance(game, saves.slot(game.id(), mode.id()));
  }

  /** The replay of a saved game; the deal and id are a {@link View}'s or a {@link Result}'s. */
  public Replay replay(Game game, Deal deal, String id) {
    return replay(game, Reading.of(saves.slot(deal).file(id)).save());
  }

  /**
   * The replay in a file.
   *
   * @param games finds a game by id, or refuses
   */
  public Replay replay(Path file, Function<String, Game> games) {
    Save save = ReplayFile.read(file);
    return replay(games.apply(save.deal().game()), save);
  }

  /** Saves and closes every open game, for quitting. It waits for any game that is hanging. */
  public void closeAll() {
    openGames.closeAll();
  }

  @Override
  public void carryOver(Game next, boolean regardless, Runnable commit) {
    openGames.carryOver(next, regardless, commit);
  }

  @Override
  public void release(Game leaving) {
    openGames.release(leaving);
  }

  /** The game that this one replaced, to undo New Game. */
  Optional<Supplier<Playthrough>> before(Playthrough playthrough) {
    View view = playthrough.view();
    Slot slot = saves.slot(view.deal());
    return playthrough
        .header()
        .previous()
        .filter(id -> Files.exists(slot.file(id)))
        .map(id -> () -> open(view.game(), slot, id));
  }

  /** The game that replaced this one, to redo New Game. */
  Optional<Supplier<Playthrough>> after(Playthrough playthrough) {
    View view = playthrough.view();
    Slot slot = saves.slot(view.deal());
    return slot.successorOf(view.id()).map(id -> () -> open(view.game(), slot, id));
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

  private Playthrough open(Game game, Slot slot, String id) {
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

  private Optional<Playthrough> tryToOpen(Game game, Slot slot, Optional<String> id) {
    try {
      return id.map(saved -> open(game, slot, saved));
    } catch (UnreadableSave | StrandedSave e) {
      notices.post(TEXTS.message("dealt-instead", e.reason()));
      return Optional.empty();
    }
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

  private Optional<View> glance(Game game, Slot slot) {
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

  private Replay replay(Game game, Save save) {
    return openGames.withLatest(
        game,
        latest -> {
          Carried carried = Carried.proved(latest, save);
          if (carried.losesUndo()) {
            throw TEXTS.refusal("replay.other-rules", latest.name(), latest.version());
          }
          return new Replay(this, openGames.open(new Scribe(save), carried));
        });
  }

  private static View read(Game game, Path file) {
    Save save = Reading.of(file).save();
    Carried carried = Carried.into(game, save);
    return View.of(save, carried.mode(), carried.position(), carried.board());
  }

  private static Save dealt(Game game, Deal deal) {
    Entry.Snapshot start = Position.dealt(game, deal).snapshot();
    return new Save(
        Header.fresh(deal, Optional.empty()),
        new Entry.Revision(game.info().rules(), game.fingerprint(), start));
  }
}
