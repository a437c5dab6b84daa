package parlour.host.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Themes;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Game;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.window.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description = "Opens a game: a new one if any setup is given, else the saved one.")
final class PlayCommand implements Runnable {
  private final Host host;

  @Mixin SetupOptions setup = new SetupOptions();

  @Option(names = "--theme", paramLabel = "T", description = "A theme for this run.")
  @Nullable String theme;

  PlayCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    // Mistakes are refused here, where they were typed, before any window opens.
    Game game = host.game(setup.game());
    Optional<Wish> wish = setup.wish();
    wish.ifPresent(
        asked -> host.service(Playthroughs.class).practise(game, Deals.grant(game, asked)).close());
    Optional<String> worn =
        Optional.ofNullable(theme).map(id -> host.service(Themes.class).require(id).id());
    host.open(new Request.Play(game.id(), wish, worn));
  }
}
