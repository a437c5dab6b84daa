package parlour.host.cli.pipe;

import java.io.IOException;
import java.util.concurrent.Callable;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.text.MessageBundle;
import parlour.host.cli.CommandContext;
import parlour.host.play.Playthroughs;
import parlour.host.runtime.Games;
import picocli.CommandLine.Command;

/** {@code parlour pipe}. */
@Command(
    name = "pipe",
    description = {
      "Plays by JSON lines: one request a line in, one reply a line out.",
      "",
      "  {\"do\":\"new\",\"game\":\"2048\",\"seed\":7,\"options\":{\"size\":5}}",
      "  {\"do\":\"resume\",\"game\":\"2048\"}",
      "  {\"do\":\"move\",\"move\":\"slide:left\"}",
      "  {\"do\":\"undo\"}  {\"do\":\"redo\"}  {\"do\":\"look\"}",
      "  {\"do\":\"hint\",\"millis\":100}",
      ""
    })
public final class PipeCommand implements Callable<Integer> {
  private static final MessageBundle TEXTS = MessageBundle.beside(PipeCommand.class);

  private final CommandContext context;

  public PipeCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    context.printNotices();
    try (PipeServer pipe =
        new PipeServer(context.service(Games.class), context.service(Playthroughs.class))) {
      pipe.serve(context.in(), context.out());
    }
    PendingWrites pendingWrites = context.service(PendingWrites.class);
    pendingWrites.retryNow();
    pendingWrites.cause().ifPresent(cause -> context.warn(TEXTS.message("unsaved", cause)));
    return 0;
  }
}
