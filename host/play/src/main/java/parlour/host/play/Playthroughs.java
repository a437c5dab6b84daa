package parlour.host.play;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.api.Mode;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.Records;
import parlour.host.play.save.JournalEntry;
import parlour.host.play.save.JournalHeader;
import parlour.host.play.save.ReplayFile;
import parlour.host.play.save.Save;
import parlour.host.play.save.SaveSlot;
import parlour.host.play.save.Saves;
import parlour.host.play.save.UnsavedGame;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameUpdateHandler;

/**
 * Deals, resumes and replays games. Every call may wait for the game and the disk, and throws a
 * {@link UserFacingException} with the reason when it cannot be done: a setup that the game
 * refuses, a save that another process is writing, a fault of the game.
 */
@Component(service = {Playthroughs.class, GameUpdateHandler.class})
public final class Playthroughs implements GameUpdateHandler {
  private static final MessageBundle TEXTS = MessageBundle.beside(Playthroughs.class);

  private final Saves saves;
  private final PendingWrites pendingWrites;
  private final OpenPlaythroughs openPlaythroughs;
  private final PlaythroughLoader loader;

  @Activate
  public Playthroughs(
      @Reference Profile profile,
      @Reference Records records,
      @Reference Notices notices,
      @Reference PendingWrites pendingWrites) {
    this.pendingWrites = pendingWrites;
    this.saves = new Saves(profile, pendingWrites);
    BoardCache boards = new BoardCache(profile.cache().resolve("boards"));
    this.openPlaythroughs = new OpenPlaythroughs(saves, records, notices, boards);
    this.loader = new PlaythroughLoader(saves, records, notices, openPlaythroughs, boards);
  }

  /** Deals the new game in progress of its mode. The one that it replaces stays on disk. */
  public Playthrough start(Game game, Deal deal) {
    return openPlaythroughs.withLatest(game, latest -> loader.create(latest, dealt(latest, deal)));
  }

  /** Deals a game that is never saved, and sets no record. */
  public Playthrough practise(Game game, Deal deal) {
    return openPlaythroughs.withLatest(
        game,
        latest -> {
          Save save = dealt(latest, deal);
          return openPlaythroughs.open(
              new PlaythroughRecorder(save), MigratedSave.of(latest, save));
        });
  }

  /** Continues the game that was played last, in any mode. */
  public Playthrough resume(Game game) {
    SaveSlot slot = saves.latest(game.id()).orElseThrow(() -> TEXTS.error("no-save", game.name()));
    return loader.open(game, slot, slot.current().orElseThrow());
  }

  /** Continues the game that was played last, or deals one if there is none that can go on. */
  public Playthrough resumeOrStart(Game game) {
    return resumeOr(game, Optional.empty(), () -> Deals.validate(game, DealRequest.DEFAULT));
  }

  /** Continues a mode's game in progress, or deals one if there is none that can go on. */
  public Playthrough resumeOrStart(Game game, Mode mode) {
    return resumeOr(
        game, Optional.of(mode), () -> Deals.validate(game, DealRequest.of(mode.defaults())));
  }

  /**
   * Continues the game in progress of a mode, or of the mode played last, or else starts a deal.
   */
  public Playthrough resumeOr(Game game, Optional<Mode> mode, Supplier<Deal> otherwise) {
    return mode.map(known -> saves.slot(game.id(), known.id()))
        .or(() -> saves.latest(game.id()))
        .flatMap(slot -> loader.tryToOpen(game, slot, slot.current()))
        .orElseGet(() -> start(game, otherwise.get()));
  }

  /** When a game was last played. No game code runs, and no save is read. */
  public Optional<Instant> lastPlayed(String game) {
    return saves
        .latest(game)
        .flatMap(slot -> slot.current().map(slot::file))
        .map(file -> file.toFile().lastModified())
        .map(millis -> millis == 0 ? Instant.now() : Instant.ofEpochMilli(millis));
  }

  /** The games whose files lack moves, since they cannot be written. Closed ones are among them. */
  public List<UnsavedGame> unsaved() {
    return saves.unsaved();
  }

  /** Continues the daily deal of a date, or deals it. */
  public Playthrough daily(Game game, LocalDate date) {
    Deal declared = Deals.daily(game, date);
    Optional<JournalHeader> begun = begun(declared);
    return loader
        .tryToOpen(game, saves.slot(declared), begun.map(JournalHeader::id))
        .orElseGet(() -> start(game, declared));
  }

  /**
   * The player's daily deal of a date. A day that was begun keeps its deal, even if an update of
   * the game has since declared another.
   */
  public Deal dailyDeal(Game game, LocalDate date) {
    Deal declared = Deals.daily(game, date);
    return begun(declared)
        .map(JournalHeader::deal)
        .flatMap(deal -> game.info().mode(deal.setup().mode()).map(deal::completedFor))
        .orElse(declared);
  }

  private Optional<JournalHeader> begun(Deal daily) {
    return saves
        .slot(daily)
        .headers()
        .filter(each -> each.deal().daily().equals(daily.daily()))
        .findFirst();
  }

  /** What the library shows of a game: its latest saved board, or else a sample. */
  public Preview preview(Game game) {
    return saves
        .latest(game.id())
        .flatMap(slot -> loader.peek(game, slot))
        .map(Preview::of)
        .orElseGet(() -> Preview.sample(game));
  }

  /** A mode's game in progress, finished or not, without opening it. */
  public Optional<PositionView> peek(Game game, Mode mode) {
    return loader.peek(game, saves.slot(game.id(), mode.id()));
  }

  /**
   * The replay of a saved game; the deal and id are a {@link PositionView}'s or a {@link
   * GameResult}'s.
   */
  public Replay replay(Game game, Deal deal, String id) {
    return replay(game, saves.slot(deal).read(id).save());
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
    openPlaythroughs.closeAll();
    pendingWrites.retryNow();
  }

  @Override
  public void update(Game next, boolean regardless, Runnable commit) {
    openPlaythroughs.update(next, regardless, commit);
  }

  @Override
  public void release(Game leaving) {
    openPlaythroughs.release(leaving);
  }

  /** The game that this one replaced, to undo New Game. */
  Optional<Supplier<Playthrough>> before(Playthrough playthrough) {
    PositionView view = playthrough.view();
    SaveSlot slot = saves.slot(view.deal());
    return playthrough
        .header()
        .previous()
        .filter(slot::holds)
        .map(id -> () -> loader.open(view.game(), slot, id));
  }

  /** The game that replaced this one, to redo New Game. */
  Optional<Supplier<Playthrough>> after(Playthrough playthrough) {
    PositionView view = playthrough.view();
    SaveSlot slot = saves.slot(view.deal());
    return slot.successorOf(view.id()).map(id -> () -> loader.open(view.game(), slot, id));
  }

  private Replay replay(Game game, Save save) {
    return openPlaythroughs.withLatest(
        game,
        latest -> {
          MigratedSave migrated = MigratedSave.verified(latest, save);
          if (migrated.losesUndo()) {
            throw TEXTS.error("replay.other-rules", latest.name(), latest.version());
          }
          return new Replay(loader, openPlaythroughs.open(new PlaythroughRecorder(save), migrated));
        });
  }

  private static Save dealt(Game game, Deal asked) {
    Deal deal = asked.completedFor(Deals.mode(game, asked.setup().mode()));
    JournalEntry.Snapshot start = Position.dealt(game, deal).snapshot();
    return new Save(
        JournalHeader.fresh(deal, Optional.empty()),
        new JournalEntry.Revision(game.info().rulesVersion(), game.fingerprint(), start));
  }
}
