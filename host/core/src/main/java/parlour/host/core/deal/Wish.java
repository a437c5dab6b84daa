package parlour.host.core.deal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import parlour.api.Setup;

/**
 * A new game as someone asked for it, not yet checked. Whatever is left out takes its default, and
 * the seed is then random. {@link Deals#grant} turns it into a {@link Deal}.
 */
public record Wish(
    Optional<String> mode,
    Map<String, String> options,
    OptionalLong seed,
    Optional<String> position) {
  /** The default mode, as it comes. */
  public static final Wish ANY =
      new Wish(Optional.empty(), Map.of(), OptionalLong.empty(), Optional.empty());

  public Wish {
    options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
  }

  /** A fresh deal with this mode and these options. */
  public static Wish of(Setup setup) {
    return new Wish(
        Optional.of(setup.mode()), setup.options(), OptionalLong.empty(), Optional.empty());
  }

  /** A copy with a fixed seed. */
  public Wish withSeed(long seed) {
    return new Wish(mode, options, OptionalLong.of(seed), position);
  }

  /** A copy that starts from a typed position. */
  public Wish withPosition(String position) {
    return new Wish(mode, options, seed, Optional.of(position));
  }
}
