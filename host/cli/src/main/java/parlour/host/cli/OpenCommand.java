package parlour.host.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import parlour.host.base.text.UserFacingException;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.ShareCode;
import parlour.host.play.save.ReplayFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens a replay file, or the deal of a share code.")
final class OpenCommand implements Callable<Integer> {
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
  public Integer call() {
    // A code that was pasted with spaces in it arrives as several words.
    String typed = String.join(" ", words);
    if (words.isEmpty()) {
      context.openWindow(new LaunchRequest.Library());
    } else if (new File(typed).isFile()
        || typed.toLowerCase(Locale.ROOT).endsWith(ReplayFile.ENDING)) {
      return openReplay(Path.of(typed).toAbsolutePath());
    } else {
      ShareCode code = ShareCode.read(typed);
      code.dealIn(context.game(code.game()));
      context.openWindow(new LaunchRequest.Code(typed));
    }
    return 0;
  }

  private int openReplay(Path file) {
    try {
      context.service(Playthroughs.class).replay(file, context::game).close();
    } catch (UserFacingException unreadable) {
      int status = CommandFailures.report(context, unreadable);
      if (!StandardStreams.isTerminal() && Files.exists(file)) {
        showFailureInWindow(file);
      }
      return status;
    }
    context.openWindow(new LaunchRequest.Replay(file));
    return 0;
  }

  /** A file manager shows no standard error. The window meets the same fault, and says so. */
  private void showFailureInWindow(Path file) {
    try {
      context.openWindow(new LaunchRequest.Replay(file));
    } catch (UserFacingException noDisplay) {
      // Then this is a script, and standard error has the reason already.
    }
  }
}
