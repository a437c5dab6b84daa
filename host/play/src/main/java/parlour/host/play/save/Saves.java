package parlour.host.play.save;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.host.base.profile.FileNames;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.play.deal.Deal;

/**
 * The profile's {@code saves/} folder: a folder for each game, and in it a {@link SaveSlot} a mode.
 */
public final class Saves {
  /** No mode's id has an underscore. */
  private static final String DAILY = "_daily";

  private final Path folder;
  private final SlotLocks locks = new SlotLocks();
  private final CurrentSaveFiles currentFiles;
  private final UnsavedJournals unsaved;

  public Saves(Profile profile, PendingWrites pendingWrites) {
    this.folder = profile.home().resolve("saves");
    this.currentFiles = new CurrentSaveFiles(pendingWrites);
    this.unsaved = new UnsavedJournals(pendingWrites);
  }

  /** The games that could not be written yet. */
  public List<UnsavedGame> unsaved() {
    return unsaved.all();
  }

  /** The slot of a mode. */
  public SaveSlot slot(String game, String mode) {
    return new SaveSlot(
        folderOf(SaveSlot.requireId(game)),
        FileNames.onThisSystem(SaveSlot.requireId(mode)),
        locks,
        currentFiles,
        unsaved);
  }

  /** The slot that a deal is saved in. A daily deal leaves its mode's game in progress alone. */
  public SaveSlot slot(Deal deal) {
    return slot(deal.game(), slotName(deal));
  }

  /** Every slot of a game that has a game in it. */
  public List<SaveSlot> slots(String game) {
    Stream<String> unwritten =
        unsaved().stream()
            .map(UnsavedGame::deal)
            .filter(deal -> deal.game().equals(game))
            .map(Saves::slotName);
    return Stream.concat(SaveSlot.namesIn(folderOf(game)), unwritten)
        .distinct()
        .sorted()
        .filter(SaveSlot::isId)
        .map(name -> slot(game, name))
        .filter(slot -> slot.current().isPresent())
        .toList();
  }

  /** The slot that was played in last. */
  public Optional<SaveSlot> latest(String game) {
    return currentFiles
        .read(folderOf(game))
        .map(name -> slot(game, name))
        .filter(slot -> slot.current().isPresent())
        .or(
            () ->
                slots(game).stream().max(Comparator.comparing(slot -> slot.current().orElse(""))));
  }

  private Path folderOf(String game) {
    return folder.resolve(FileNames.onThisSystem(game));
  }

  private static String slotName(Deal deal) {
    return deal.daily().isPresent() ? DAILY : FileNames.onThisSystem(deal.setup().mode());
  }
}
