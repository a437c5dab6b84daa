package parlour.host.plugins.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;

/**
 * Holds this package's Gson, so that it is loaded on the plug-in thread and not during the start.
 */
final class StoreJson {
  static final Gson GSON = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  private StoreJson() {}
}
