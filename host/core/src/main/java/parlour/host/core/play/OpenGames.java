package parlour.host.core.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Game;
import parlour.host.core.game.Handover;
import parlour.host.core.records.Records;
import parlour.host.core.records.Result;
import parlour.host.core.save.Reading;
import parlour.host.core.save.Save;
import parlour.host.core.save.Saves;
import parlour.host.core.save.Slot;
import parlour.host.core.save.UnreadableSave;
import parlour.host.core.text.Phrasebook;

/** The playthroughs that are open in this process, and how they follow a game's revisions. */
final class OpenGames implements Handover {
  private static final Phrasebook TEXTS = Phrasebook.beside(OpenGames.class);

  private final Saves saves;
  private final Records records;
  private final Notices notices;
  private final Set<Playthrough> open = ConcurrentHashMap.newKeySet();
  private final Map<String, Object> gates = new ConcurrentHashMap<>();
  private final Map<String, Game> successors = new ConcurrentHashMap<>();

  OpenGames(Saves saves, Records records, Notices notices) {
    this.saves = saves;
    this.records = records;
    this.notices = notices;
  }

  /** Runs {@code work} with the game's latest revision, which stays so until it returns. */
  <T> T withLatest(Game game, Function<Game, T> work) {
    synchronized (gate(game)) {
      return work.apply(successors.getOrDefault(game.id(), game));
    }
  }

  /** Opens a playthrough; call it within {@link #withLatest}. */
  Playthrough open(Scribe scribe, Carried carried) {
    Game game = carried.position().game();
    Playthrough playthrough = new Playthrough(gate(game), scribe, carried, open::remove);
    open.add(playthrough);
    tellOfLostUndo(carried);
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
  public void carryOver(Game next, boolean regardless, Runnable commit) {
    synchronized (gate(next)) {
      Map<Playthrough, Optional<Carried>> moves = new LinkedHashMap<>();
      for (Playthrough playthrough : of(next.id())) {
        boolean mustGoOn = !regardless && isWorthKeeping(playthrough.view());
        moves.put(playthrough, carry(next, playthrough.saveAsItStands(), mustGoOn));
      }
      if (!regardless) {
        saves.slots(next.id()).forEach(slot -> trySaveIn(slot, next));
      }
      commit.run();
      successors.put(next.id(), next);
      moves.forEach(
          (playthrough, carried) -> {
            carried.ifPresentOrElse(playthrough::switchTo, playthrough::abandon);
            carried.ifPresent(this::tellOfLostUndo);
          });
    }
  }

  @Override
  public void release(Game leaving) {
    synchronized (gate(leaving)) {
      successors.remove(leaving.id(), leaving);
      of(leaving.id()).stream()
          .filter(playthrough -> playthrough.view().game().equals(leaving))
          .forEach(Playthrough::abandon);
    }
  }

  /** Tries the game in progress that nobody here has open. It is carried over when opened. */
  private void trySaveIn(Slot slot, Game next) {
    try {
      slot.current()
          .filter(id -> find(id).isEmpty() && !isOver(next.id(), id))
          .map(id -> Reading.of(slot.file(id)).save())
          .filter(save -> !save.moves().isEmpty())
          .ifPresent(save -> carry(next, save, true));
    } catch (UnreadableSave damaged) {
      // No revision could continue it, so it is no reason to hold this one back.
    }
  }

  private boolean isOver(String game, String id) {
    return records.of(game).results().stream()
        .filter(result -> result.id().equals(id))
        .anyMatch(Result::isOver);
  }

  private static boolean isWorthKeeping(View view) {
    return (view.step() > 0 || view.canRedo()) && !view.moves().isEmpty();
  }

  private static Optional<Carried> carry(Game next, Save save, boolean mustGoOn) {
    try {
      return Optional.of(Carried.into(next, save));
    } catch (StrandedSave stranded) {
      if (mustGoOn) {
        throw stranded;
      }
      return Optional.empty();
    }
  }

  private void tellOfLostUndo(Carried carried) {
    if (carried.losesUndo()) {
      notices.post(TEXTS.message("undo-lost", carried.position().game().name()));
    }
  }

  private List<Playthrough> of(String game) {
    return open.stream().filter(each -> each.view().game().id().equals(game)).toList();
  }

  private Object gate(Game game) {
    return gates.computeIfAbsent(game.id(), id -> new Object());
  }
}
