package parlour.host.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.ShareCode;
import parlour.host.play.save.ReplayFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens a replay file, or the deal of a share code.")
final class OpenCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      arity = "0..*",
      paramLabel = "FILE|CODE",
      description = "With neither, opens the library.")
  List<String> words = new ArrayList<>();

  OpenCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    // A code that was pasted with spaces in it arrives as several words.
    context.openWindow(
        words.isEmpty() ? new LaunchRequest.Library() : validate(String.join(" ", words)));
  }

  private LaunchRequest validate(String typed) {
    if (new File(typed).isFile() || typed.toLowerCase(Locale.ROOT).endsWith(ReplayFile.ENDING)) {
      Path file = Path.of(typed).toAbsolutePath();
      context.service(Playthroughs.class).replay(file, context::game).close();
      return new LaunchRequest.Replay(file);
    }
    ShareCode code = ShareCode.read(typed);
    code.dealIn(context.game(code.game()));
    return new LaunchRequest.Code(typed);
  }
}
