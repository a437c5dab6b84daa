package parlour.host.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import parlour.host.play.deal.DealRequest;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A game and its setup, as every command that deals one takes them. */
public final class SetupOptions {
  @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, such as 2048.")
  String game = "";

  @Option(
      names = "--mode",
      paramLabel = "M",
      description = "The mode; by default the game's first.")
  @Nullable String mode;

  @Option(names = "--seed", paramLabel = "N", description = "Fixes the deal and the dice.")
  @Nullable Long seed;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Sets an option, such as size=5.")
  Map<String, String> options = new LinkedHashMap<>();

  @Option(names = "--position", paramLabel = "P", description = "Starts from a typed position.")
  @Nullable String position;

  @Option(
      names = "--pack",
      paramLabel = "ID",
      description = "Plays from a level pack; --set level=N chooses the level.")
  @Nullable String pack;

  /** The game's id, as typed. */
  public String game() {
    return game;
  }

  /** The game asked for, or empty if no setup was given. */
  public Optional<DealRequest> dealRequest() {
    DealRequest dealRequest =
        new DealRequest(
            Optional.ofNullable(mode),
            options,
            seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
            Optional.ofNullable(position),
            Optional.ofNullable(pack));
    return dealRequest.equals(DealRequest.DEFAULT) ? Optional.empty() : Optional.of(dealRequest);
  }
}
