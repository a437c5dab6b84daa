package parlour.host.cli.author;

import static parlour.host.cli.author.PluginProject.TEXTS;

import java.nio.file.Path;
import parlour.host.authoring.ThemeAuthoring;
import parlour.host.base.profile.Profile;
import parlour.host.cli.CommandContext;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlour new}. */
@Command(name = "new", description = "Writes a working game or theme project to start from.")
public final class NewCommand implements Runnable {
  enum ProjectKind {
    GAME,
    THEME
  }

  private final CommandContext context;

  @Parameters(index = "0", paramLabel = "game|theme", description = "What to make.")
  ProjectKind kind = ProjectKind.GAME;

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description = "A new or empty folder, which names it.")
  Path folder = Path.of("");

  public NewCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (kind == ProjectKind.THEME) {
      context.service(ThemeAuthoring.class).createStarter(folder);
      context.print(TEXTS.message("new.theme", folder));
      return;
    }
    GameTemplate game = GameTemplate.namedAfter(folder);
    game.write(folder, context.service(Profile.class).product());
    context.print(TEXTS.message("new.game", game.id(), folder));
    if (context.service(Plugins.class).refresh().stream()
        .map(Plugin::id)
        .anyMatch(game.id()::equals)) {
      context.warn(TEXTS.message("new.taken", game.id()));
    }
  }
}
