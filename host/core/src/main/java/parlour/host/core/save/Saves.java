package parlour.host.core.save;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.host.core.deal.Deal;
import parlour.host.core.profile.Profile;

/** The profile's {@code saves/} folder: a folder for each game, and in it a {@link Slot} a mode. */
public final class Saves {
  /** No mode's id has an underscore. */
  private static final String DAILY = "_daily";

  private final Path folder;
  private final Locks locks = new Locks();

  public Saves(Profile profile) {
    this.folder = profile.home().resolve("saves");
  }

  /** The slot of a mode. */
  public Slot slot(String game, String mode) {
    return new Slot(folder.resolve(Slot.requireId(game)), Slot.requireId(mode), locks);
  }

  /** The slot that a deal is saved in. A daily deal leaves its mode's game in progress alone. */
  public Slot slot(Deal deal) {
    return slot(deal.game(), deal.daily().isPresent() ? DAILY : deal.setup().mode());
  }

  /** Every slot of a game that has a game in it. */
  public List<Slot> slots(String game) {
    return Slot.namesIn(folder.resolve(game)).stream()
        .filter(Slot::isId)
        .map(name -> slot(game, name))
        .filter(slot -> slot.current().isPresent())
        .toList();
  }

  /** The slot that was played in last. */
  public Optional<Slot> latest(String game) {
    return new Pointer(folder.resolve(game))
        .read()
        .map(name -> slot(game, name))
        .filter(slot -> slot.current().isPresent())
        .or(
            () ->
                slots(game).stream().max(Comparator.comparing(slot -> slot.current().orElse(""))));
  }
}
