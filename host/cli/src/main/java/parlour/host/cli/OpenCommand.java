package parlour.host.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.host.core.deal.ShareCode;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.save.ReplayFile;
import parlour.host.core.window.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens a replay file, or the deal of a share code.")
final class OpenCommand implements Runnable {
  private final Host host;

  @Parameters(
      arity = "0..*",
      paramLabel = "FILE|CODE",
      description = "With neither, opens the library.")
  List<String> words = new ArrayList<>();

  OpenCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    // A code that was pasted with spaces in it arrives as several words.
    host.open(words.isEmpty() ? new Request.Library() : checked(String.join(" ", words)));
  }

  private Request checked(String typed) {
    if (new File(typed).isFile() || typed.toLowerCase(Locale.ROOT).endsWith(ReplayFile.ENDING)) {
      Path file = Path.of(typed).toAbsolutePath();
      host.service(Playthroughs.class).replay(file, host::game).close();
      return new Request.Replay(file);
    }
    ShareCode code = ShareCode.read(typed);
    code.dealIn(host.game(code.game()));
    return new Request.Code(typed);
  }
}
