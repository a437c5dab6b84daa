package parlour.host.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "Lists every plug-in, with its state and the reason for it.")
final class ListCommand implements Runnable {
  private final CommandContext context;

  @Option(
      names = "--json",
      description = "As an array of {id, kind, version, state, reason, file}.")
  boolean json;

  ListCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    List<Plugin> plugins = context.service(Plugins.class).refresh();
    if (json) {
      JsonArray array = new JsonArray();
      plugins.forEach(plugin -> array.add(describe(plugin)));
      context.out().println(array);
      return;
    }
    Language language = context.language();
    TextTable.print(
        plugins.stream()
            .map(
                plugin ->
                    List.of(
                        plugin.id(),
                        plugin.kind().word(),
                        plugin.version(),
                        plugin.state().word(),
                        plugin.reason().map(why -> why.in(language)).orElse("")))
            .toList(),
        context.out());
  }

  private static JsonObject describe(Plugin plugin) {
    JsonObject json = new JsonObject();
    json.addProperty("id", plugin.id());
    json.addProperty("kind", plugin.kind().word());
    json.addProperty("version", plugin.version());
    json.addProperty("state", plugin.state().word());
    json.addProperty("reason", plugin.reason().map(Message::toString).orElse(""));
    json.addProperty("file", plugin.file().toString());
    return json;
  }
}
