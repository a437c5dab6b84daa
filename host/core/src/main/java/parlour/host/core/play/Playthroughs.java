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
import parlour.host.core.save.Reading;
import parlour.host.core.save.ReplayFile;
import parlour.host.core.save.Save;
import parlour.host.core.save.Saves;
import parlour.host.core.save.Slot;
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
  private final OpenGames openGames;
  private final Archive archive;

  @Activate
  public Playthroughs(
      @Reference Profile profile, @Reference Records records, @Reference Notices notices) {
    this.saves = new Saves(profile);
    this.openGames = new OpenGames(saves, records, notices);
    this.archive = new Archive(saves, records, notices, openGames);
  }

  /** Deals the new game in progress of its mode. The one that it replaces stays on disk. */
  public Playthrough start(Game game, Deal deal) {
    return openGames.withLatest(game, latest -> archive.keep(latest, dealt(latest, deal)));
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
    return archive.open(game, slot, slot.current().orElseThrow());
  }

  /** Continues the game that was played last, or deals one if there is none that can go on. */
  public Playthrough resumeOrStart(Game game) {
    return saves
        .latest(game.id())
        .flatMap(slot -> archive.tryToOpen(game, slot, slot.current()))
        .orElseGet(() -> start(game, Deals.grant(game, Wish.ANY)));
  }

  /** Continues a mode's game in progress, or deals one if there is none that can go on. */
  public Playthrough resumeOrStart(Game game, Mode mode) {
    Slot slot = saves.slot(game.id(), mode.id());
    return archive
        .tryToOpen(game, slot, slot.current())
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
    return archive.tryToOpen(game, slot, begun).orElseGet(() -> start(game, deal));
  }

  /** What the library shows of a game: its latest saved board, or else a sample. */
  public Preview preview(Game game) {
    return saves
        .latest(game.id())
        .flatMap(slot -> archive.glance(game, slot))
        .map(Preview::of)
        .orElseGet(() -> Preview.sample(game));
  }

  /** A mode's game in progress, finished or not, without opening it. */
  public Optional<View> glance(Game game, Mode mode) {
    return archive.glance(game, saves.slot(game.id(), mode.id()));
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
        .map(id -> () -> archive.open(view.game(), slot, id));
  }

  /** The game that replaced this one, to redo New Game. */
  Optional<Supplier<Playthrough>> after(Playthrough playthrough) {
    View view = playthrough.view();
    Slot slot = saves.slot(view.deal());
    return slot.successorOf(view.id()).map(id -> () -> archive.open(view.game(), slot, id));
  }

  private Replay replay(Game game, Save save) {
    return openGames.withLatest(
        game,
        latest -> {
          Carried carried = Carried.proved(latest, save);
          if (carried.losesUndo()) {
            throw TEXTS.refusal("replay.other-rules", latest.name(), latest.version());
          }
          return new Replay(archive, openGames.open(new Scribe(save), carried));
        });
  }

  private static Save dealt(Game game, Deal deal) {
    Entry.Snapshot start = Position.dealt(game, deal).snapshot();
    return new Save(
        Header.fresh(deal, Optional.empty()),
        new Entry.Revision(game.info().rulesVersion(), game.fingerprint(), start));
  }
}
