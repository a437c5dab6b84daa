package parlour.host.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Themes;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.DealRequest;
import parlour.host.runtime.Game;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description = "Opens a game: a new one if any setup is given, else the saved one.")
final class PlayCommand implements Runnable {
  private final CommandContext context;

  @Mixin SetupOptions setup = new SetupOptions();

  @Option(names = "--theme", paramLabel = "T", description = "A theme for this run.")
  @Nullable String theme;

  PlayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    // Mistakes are refused here, where they were typed, before any window opens.
    Game game = context.game(setup.game());
    Optional<DealRequest> dealRequest = setup.dealRequest();
    dealRequest.ifPresent(
        asked ->
            context.service(Playthroughs.class).practise(game, context.deal(game, asked)).close());
    Optional<String> chosenTheme =
        Optional.ofNullable(theme).map(id -> context.service(Themes.class).require(id).id());
    context.openWindow(new LaunchRequest.Play(game.id(), dealRequest, chosenTheme));
  }
}
