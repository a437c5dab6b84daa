package parlour.host.cli.pipe;

import java.io.IOException;
import java.util.concurrent.Callable;
import parlour.host.cli.Host;
import parlour.host.core.game.Games;
import parlour.host.core.play.Playthroughs;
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
  private final Host host;

  public PipeCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() throws IOException {
    host.printNotices();
    try (Pipe pipe = new Pipe(host.service(Games.class), host.service(Playthroughs.class))) {
      pipe.serve(host.in(), host.out());
    }
    return 0;
  }
}
