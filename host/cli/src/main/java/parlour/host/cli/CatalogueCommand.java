package parlour.host.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import parlour.host.base.text.Language;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.CatalogueListing;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.PluginInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "catalogue",
    description = "Shows what the catalogues offer, adds or removes one, or writes an index.")
final class CatalogueCommand implements Callable<Integer> {
  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueCommand.class);

  enum Action {
    LIST,
    ADD,
    REMOVE,
    INDEX
  }

  private final CommandContext context;

  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "list|add|remove|index",
      description = "What to do; by default list.")
  Action action = Action.LIST;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ADDRESS|FOLDER",
      description = "The catalogue to add or remove, or the folder to index.")
  String target = "";

  @Option(
      names = "--json",
      description = "Lists as an array of {id, kind, version, name, about, installed, catalogue}.")
  boolean json;

  CatalogueCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    if (target.isEmpty() != (action == Action.LIST)) {
      throw new ParameterException(
          spec.commandLine(), "Use list, add ADDRESS, remove ADDRESS or index FOLDER");
    }
    context.printNotices();
    Catalogues catalogues = context.service(Catalogues.class);
    return switch (action) {
      case LIST -> list(catalogues);
      case ADD -> done("catalogue.added", catalogues.add(target, DownloadProgress.NONE));
      case REMOVE -> done("catalogue.removed", catalogues.remove(target));
      case INDEX ->
          done("catalogue.indexed", catalogues.writeIndex(Path.of(target), context::warn));
    };
  }

  private int done(String key, Object what) {
    context.print(TEXTS.message(key, what));
    return 0;
  }

  /**
   * A catalogue that cannot be read is named on standard error, and the others are still listed.
   */
  private int list(Catalogues catalogues) {
    CatalogueListing listing = catalogues.browse(DownloadProgress.NONE);
    if (json) {
      JsonArray array = new JsonArray();
      listing.offers().forEach(offer -> array.add(describe(offer)));
      context.out().println(array);
    } else {
      TextTable.print(listing.offers().stream().map(this::row).toList(), context.out());
      catalogues
          .added()
          .forEach(address -> context.print(TEXTS.message("catalogue.source", address)));
    }
    listing.problems().forEach(context::warn);
    return 0;
  }

  private List<String> row(CatalogueOffer offer) {
    PluginInfo info = offer.info();
    Language language = context.language();
    String installed =
        offer
            .installed()
            .map(
                version ->
                    TEXTS
                        .message(
                            offer.isUpdate() ? "catalogue.update" : "catalogue.installed", version)
                        .in(language))
            .orElse("");
    return List.of(
        info.id(), info.kind().word(), info.version(), installed, info.name().in(language));
  }

  private static JsonObject describe(CatalogueOffer offer) {
    JsonObject json = new JsonObject();
    json.addProperty("id", offer.info().id());
    json.addProperty("kind", offer.info().kind().word());
    json.addProperty("version", offer.info().version());
    json.addProperty("name", offer.info().name().toString());
    json.addProperty("about", offer.about().toString());
    json.addProperty("installed", offer.installed().orElse(""));
    json.addProperty("catalogue", offer.catalogue());
    return json;
  }
}
