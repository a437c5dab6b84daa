package parlour.host.play.save;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

  public Saves(Profile profile) {
    this.folder = profile.home().resolve("saves");
  }

  /** The slot of a mode. */
  public SaveSlot slot(String game, String mode) {
    return new SaveSlot(folder.resolve(SaveSlot.requireId(game)), SaveSlot.requireId(mode), locks);
  }

  /** The slot that a deal is saved in. A daily deal leaves its mode's game in progress alone. */
  public SaveSlot slot(Deal deal) {
    return slot(deal.game(), deal.daily().isPresent() ? DAILY : deal.setup().mode());
  }

  /** Every slot of a game that has a game in it. */
  public List<SaveSlot> slots(String game) {
    return SaveSlot.namesIn(folder.resolve(game)).stream()
        .filter(SaveSlot::isId)
        .map(name -> slot(game, name))
        .filter(slot -> slot.current().isPresent())
        .toList();
  }

  /** The slot that was played in last. */
  public Optional<SaveSlot> latest(String game) {
    return new CurrentSaveFile(folder.resolve(game))
        .read()
        .map(name -> slot(game, name))
        .filter(slot -> slot.current().isPresent())
        .or(
            () ->
                slots(game).stream().max(Comparator.comparing(slot -> slot.current().orElse(""))));
  }
}
