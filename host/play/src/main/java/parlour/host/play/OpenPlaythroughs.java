package parlour.host.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import parlour.host.base.event.Notices;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.Records;
import parlour.host.play.save.Save;
import parlour.host.play.save.SaveSlot;
import parlour.host.play.save.Saves;
import parlour.host.play.save.UnreadableSaveException;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameUpdateHandler;

/** The playthroughs that are open in this process, and how they follow a game's revisions. */
final class OpenPlaythroughs implements GameUpdateHandler {
  private static final MessageBundle TEXTS = MessageBundle.beside(OpenPlaythroughs.class);

  private final Saves saves;
  private final Records records;
  private final Notices notices;
  private final BoardCache boards;
  private final Set<Playthrough> open = ConcurrentHashMap.newKeySet();
  private final Map<String, Object> locks = new ConcurrentHashMap<>();
  private final Map<String, Game> latestRevisions = new ConcurrentHashMap<>();

  OpenPlaythroughs(Saves saves, Records records, Notices notices, BoardCache boards) {
    this.boards = boards;
    this.saves = saves;
    this.records = records;
    this.notices = notices;
  }

  /** Runs {@code work} with the game's latest revision, which stays so until it returns. */
  <T> T withLatest(Game game, Function<Game, T> work) {
    synchronized (lock(game)) {
      return work.apply(latestRevisions.getOrDefault(game.id(), game));
    }
  }

  /** Opens a playthrough; call it within {@link #withLatest}. */
  Playthrough open(PlaythroughRecorder recorder, MigratedSave migrated) {
    Game game = migrated.position().game();
    Playthrough playthrough =
        new Playthrough(
            lock(game),
            recorder,
            migrated,
            closed -> {
              open.remove(closed);
              cacheBoard(recorder, closed);
            });
    open.add(playthrough);
    cacheBoard(recorder, playthrough);
    warnOfLostUndo(migrated);
    return playthrough;
  }

  /** The open playthrough of a save. */
  Optional<Playthrough> find(String id) {
    return open.stream().filter(playthrough -> playthrough.view().id().equals(id)).findAny();
  }

  void closeAll() {
    List.copyOf(open).forEach(Playthrough::close);
  }

  @Override
  public void update(Game next, boolean regardless, Runnable commit) {
    synchronized (lock(next)) {
      Map<Playthrough, Optional<MigratedSave>> moves = new LinkedHashMap<>();
      for (Playthrough playthrough : of(next.id())) {
        boolean mustGoOn = !regardless && isWorthKeeping(playthrough.view());
        moves.put(playthrough, tryOnCopy(next, playthrough.currentSave(), mustGoOn));
      }
      saves.slots(next.id()).forEach(slot -> trySaveIn(slot, next, regardless));
      commit.run();
      latestRevisions.put(next.id(), next);
      Message updated = TEXTS.message("updated", next.name(), next.version());
      moves.forEach(
          (playthrough, migrated) -> {
            migrated.ifPresentOrElse(playthrough::switchTo, () -> playthrough.abandon(updated));
            migrated.ifPresent(this::warnOfLostUndo);
          });
    }
  }

  @Override
  public void release(Game leaving) {
    synchronized (lock(leaving)) {
      latestRevisions.remove(leaving.id(), leaving);
      of(leaving.id()).stream()
          .filter(playthrough -> playthrough.view().game().equals(leaving))
          .forEach(playthrough -> playthrough.abandon(TEXTS.message("gone", leaving.name())));
    }
  }

  /** Tries the game in progress that nobody here has open. It is migrated when opened. */
  private void trySaveIn(SaveSlot slot, Game next, boolean regardless) {
    try {
      slot.current()
          .filter(id -> find(id).isEmpty() && !isOver(next.id(), id))
          .map(id -> slot.read(id).save())
          .filter(save -> !MigratedSave.isWrittenBy(next, save))
          .ifPresent(save -> tryOnCopy(next, save, !regardless && !save.moves().isEmpty()));
    } catch (UnreadableSaveException damaged) {
      // No revision could continue it, so it is no reason to hold this one back.
    }
  }

  private void cacheBoard(PlaythroughRecorder recorder, Playthrough playthrough) {
    if (recorder.hasJournal()) {
      boards.write(playthrough.view());
    }
  }

  private boolean isOver(String game, String id) {
    return records.find(game, id).filter(GameResult::isOver).isPresent();
  }

  private static boolean isWorthKeeping(PositionView view) {
    return (view.step() > 0 || view.canRedo()) && !view.moves().isEmpty();
  }

  /** Has a revision replay a save and play on from there, which changes nothing. */
  private static Optional<MigratedSave> tryOnCopy(Game next, Save save, boolean mustGoOn) {
    try {
      MigratedSave migrated = MigratedSave.of(next, save);
      migrated.tryMoves();
      return Optional.of(migrated);
    } catch (IncompatibleSaveException incompatible) {
      if (mustGoOn) {
        throw incompatible;
      }
      return Optional.empty();
    }
  }

  private void warnOfLostUndo(MigratedSave migrated) {
    if (migrated.losesUndo()) {
      notices.post(TEXTS.message("undo-lost", migrated.position().game().name()));
    }
  }

  private List<Playthrough> of(String game) {
    return open.stream().filter(each -> each.view().game().id().equals(game)).toList();
  }

  private Object lock(Game game) {
    return locks.computeIfAbsent(game.id(), id -> new Object());
  }
}
