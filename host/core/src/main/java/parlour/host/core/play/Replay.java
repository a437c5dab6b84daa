package parlour.host.core.play;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.deal.Deal;
import parlour.host.core.save.Entry;
import parlour.host.core.save.Header;
import parlour.host.core.save.ReplayFile;
import parlour.host.core.save.Save;

/**
 * A game to watch again, from its start. Watching changes nothing on disk. Calls wait for the game,
 * so keep them off the window's thread, and on one thread at a time.
 */
public final class Replay implements AutoCloseable {
  private final Archive archive;
  private final Playthrough playthrough;
  private final int firstStep;
  private final int lastStep;

  Replay(Archive archive, Playthrough playthrough) {
    this.archive = archive;
    this.playthrough = playthrough;
    Save save = playthrough.saveAsItStands();
    this.firstStep = save.firstStep();
    this.lastStep = save.step();
    playthrough.seek(firstStep);
  }

  /** The position now, without waiting. */
  public View view() {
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
  public Change seek(int step) {
    return playthrough.seek(Math.max(firstStep, Math.min(step, lastStep)));
  }

  /** Plays the next move or tick, with its beats; empty at the end. */
  public Optional<Change> next() {
    int step = view().step();
    return step < lastStep ? Optional.of(playthrough.forward(step + 1)) : Optional.empty();
  }

  /** Starts a new, assisted game from the position now, as its mode's game in progress. */
  public Playthrough playOn() {
    Save watched = playthrough.saveAsItStands();
    Deal deal = watched.deal();
    Deal undated =
        new Deal(deal.game(), deal.setup(), deal.seed(), deal.position(), Optional.empty());
    Save branch = watched.copyUpTo(watched.step(), Header.fresh(undated, Optional.empty()));
    branch.add(new Entry.Assisted());
    return archive.keep(view().game(), branch);
  }

  /** Writes the whole game as a file, whose name should end in {@link ReplayFile#ENDING}. */
  public void export(Path file) {
    Save watched = playthrough.saveAsItStands();
    ReplayFile.write(watched.copyUpTo(lastStep, watched.header()), file);
  }

  @Override
  public void close() {
    playthrough.close();
  }
}
