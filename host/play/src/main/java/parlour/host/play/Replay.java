package parlour.host.play;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.play.save.JournalEntry;
import parlour.host.play.save.JournalHeader;
import parlour.host.play.save.ReplayFile;
import parlour.host.play.save.Save;

/**
 * A game to watch again, from its start. Watching changes nothing on disk. Calls wait for the game,
 * so keep them off the window's thread, and on one thread at a time.
 */
public final class Replay implements AutoCloseable {
  private final PlaythroughLoader loader;
  private final Playthrough playthrough;
  private final int firstStep;
  private final int lastStep;

  Replay(PlaythroughLoader loader, Playthrough playthrough) {
    this.loader = loader;
    this.playthrough = playthrough;
    playthrough.setPaused(true);
    Save save = playthrough.currentSave();
    this.firstStep = save.firstStep();
    this.lastStep = save.step();
    playthrough.seek(firstStep);
  }

  /** The position now, without waiting. */
  public PositionView view() {
    return playthrough.view();
  }

  /** The scrubber's left end: 0, unless an update cut the history short. */
  public int firstStep() {
    return firstStep;
  }

  /** The scrubber's right end. */
  public int lastStep() {
    return lastStep;
  }

  /** Jumps to a step, or to the nearer end. */
  public BoardChange seek(int step) {
    return playthrough.seek(Math.max(firstStep, Math.min(step, lastStep)));
  }

  /** Plays the next move or tick, with its beats; empty at the end. */
  public Optional<BoardChange> next() {
    int step = view().step();
    return step < lastStep ? Optional.of(playthrough.forward(step + 1)) : Optional.empty();
  }

  /**
   * Starts a new, assisted game from the position now, as its mode's game in progress. Unless that
   * is the start, it earns nothing.
   */
  public Playthrough playOn() {
    Save watched = playthrough.currentSave();
    Save branch =
        watched.copyUpTo(
            watched.step(), JournalHeader.fresh(watched.deal().undated(), Optional.empty()));
    // The moves so far may be anybody's.
    branch.add(new JournalEntry.Assisted(watched.step() == 0));
    return loader.create(view().game(), branch);
  }

  /** Writes the whole game as a file, whose name should end in {@link ReplayFile#ENDING}. */
  public void export(Path file) {
    Save watched = playthrough.currentSave();
    ReplayFile.write(watched.copyUpTo(lastStep, watched.header()), file);
  }

  @Override
  public void close() {
    playthrough.close();
  }
}
