package parlour.host.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.GameRights;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Isolation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "Lists every plug-in, with its state and the reason for it.")
final class ListCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(ListCommand.class);

  private final CommandContext context;

  @Option(
      names = "--json",
      description =
          "As an array of {id, kind, version, state, reason, file}, with isolation for games.")
  boolean json;

  ListCommand(CommandContext context, boolean json) {
    this.context = context;
    this.json = json;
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
                        isolationOf(plugin).orElse(""),
                        remarkOn(plugin).map(remark -> remark.in(language)).orElse("")))
            .toList(),
        context.out());
  }

  private static Optional<String> isolationOf(Plugin plugin) {
    return plugin.rights().map(rights -> rights.isolation().word());
  }

  /** Why it is not active; or else that a game has the player's rights, or whose pack it is. */
  private static Optional<Message> remarkOn(Plugin plugin) {
    return plugin
        .reason()
        .or(
            () ->
                plugin
                    .rights()
                    .filter(rights -> rights.isolation() == Isolation.PROCESS)
                    .map(GameRights::describe))
        .or(
            () ->
                plugin
                    .pack()
                    .map(
                        pack ->
                            TEXTS.message("list.pack", pack.playable(), pack.game().orElse(""))));
  }

  private static JsonObject describe(Plugin plugin) {
    JsonObject json = new JsonObject();
    json.addProperty("id", plugin.id());
    json.addProperty("kind", plugin.kind().word());
    json.addProperty("version", plugin.version());
    json.addProperty("state", plugin.state().word());
    json.addProperty("reason", plugin.reason().map(Message::toString).orElse(""));
    json.addProperty("file", plugin.file().toString());
    isolationOf(plugin).ifPresent(isolation -> json.addProperty("isolation", isolation));
    plugin.pack().flatMap(PackStatus::game).ifPresent(game -> json.addProperty("game", game));
    return json;
  }
}
