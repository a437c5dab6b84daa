package parlour.host.play.deal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import parlour.api.Mode;
import parlour.api.Setup;

/**
 * A new game as someone asked for it, not yet checked. Whatever is left out takes its default, and
 * the seed is then random. {@link Deals#validate} turns it into a {@link Deal}.
 *
 * @param pack the id of the pack whose level is wanted, as it was typed
 */
public record DealRequest(
    Optional<String> mode,
    Map<String, String> options,
    OptionalLong seed,
    Optional<String> position,
    Optional<String> pack) {

  /** The default mode, as it comes. */
  public static final DealRequest DEFAULT =
      new DealRequest(Optional.empty(), Map.of(), OptionalLong.empty(), Optional.empty());

  public DealRequest {
    options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
  }

  /** A request for one of the game's own deals. */
  public DealRequest(
      Optional<String> mode,
      Map<String, String> options,
      OptionalLong seed,
      Optional<String> position) {
    this(mode, options, seed, position, Optional.empty());
  }

  /** A fresh deal with this mode and these options. */
  public static DealRequest of(Setup setup) {
    return new DealRequest(
        Optional.of(setup.mode()), setup.options(), OptionalLong.empty(), Optional.empty());
  }

  /**
   * A copy with the window's value for each option that it leaves out. A seed or a position names
   * one exact game, which stays that of the pipe.
   */
  public DealRequest withWindowDefaults(Mode asked) {
    if (seed.isPresent() || position.isPresent()) {
      return this;
    }
    Map<String, String> filled = new LinkedHashMap<>(asked.windowDefaults().options());
    filled.putAll(options);
    return new DealRequest(mode, filled, seed, position, pack);
  }

  /** A copy with a fixed seed. */
  public DealRequest withSeed(long seed) {
    return new DealRequest(mode, options, OptionalLong.of(seed), position, pack);
  }

  /** A copy that starts from a typed position. */
  public DealRequest withPosition(String position) {
    return new DealRequest(mode, options, seed, Optional.of(position), pack);
  }
}
