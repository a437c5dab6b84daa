package parlour.host.cli;

import java.nio.file.Path;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.text.MessageBundle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a theme as one file to share.")
final class ExportCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(ExportCommand.class);

  private final CommandContext context;

  @Parameters(paramLabel = "THEME", description = "An installed theme's id or name.")
  String theme = "";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "The zip file to write.")
  Path out = Path.of("");

  ExportCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Theme found = context.service(Themes.class).require(theme);
    context.service(ThemeEditor.class).export(ThemeDraft.copyOf(found), found.id(), out);
    context.print(TEXTS.message("exported", found.name(), out));
  }
}
