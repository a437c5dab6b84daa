package parlour.host.cli.author;

import static parlour.host.cli.author.Project.TEXTS;

import java.nio.file.Path;
import parlour.host.art.ThemeWorkshop;
import parlour.host.cli.Host;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.profile.Profile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlour new}. */
@Command(name = "new", description = "Writes a working game or theme project to start from.")
public final class NewCommand implements Runnable {
  enum Kind {
    GAME,
    THEME
  }

  private final Host host;

  @Parameters(index = "0", paramLabel = "game|theme", description = "What to make.")
  Kind kind = Kind.GAME;

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description = "A new or empty folder, which names it.")
  Path folder = Path.of("");

  public NewCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    if (kind == Kind.THEME) {
      host.service(ThemeWorkshop.class).start(folder);
      host.say(TEXTS.message("new.theme", folder));
      return;
    }
    GameTemplate game = GameTemplate.namedAfter(folder);
    game.write(folder, host.service(Profile.class).product().resolve("bundles/parlour-api.jar"));
    host.say(TEXTS.message("new.game", game.id(), folder));
    if (host.service(Plugins.class).settle().stream().map(Plugin::id).anyMatch(game.id()::equals)) {
      host.warn(TEXTS.message("new.taken", game.id()));
    }
  }
}
