package parlour.host.plugins.loader;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginState;

/** Finds plug-ins by what a person typed. */
public final class PluginLookup {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginLookup.class);

  private PluginLookup() {}

  /** An id as it is written in files. */
  public static String normalise(String typed) {
    return TypedText.normalise(typed).strip().toLowerCase(Locale.ROOT);
  }

  /** Whether a person who typed this meant the plug-in with this label. */
  public static boolean matches(String typed, PluginInfo info) {
    String name = normalise(typed);
    return !name.isEmpty()
        && (name.equals(normalise(info.id())) || name.equals(normalise(info.symbolicName())));
  }

  /** Adds the likely meaning of a mistyped name, if it has one, to a refusal of it. */
  public static UserFacingException suggesting(Message unknown, String typed, List<String> known) {
    return Spelling.nearest(normalise(typed), known)
        .map(meant -> TEXTS.error("did-you-mean", unknown, meant))
        .orElseGet(() -> new UserFacingException(unknown));
  }

  static UserFacingException unknown(String key, String typed, List<String> known) {
    return suggesting(TEXTS.message(key, typed, known), typed, known);
  }

  /** The best line of the one plug-in that is meant, in a list that has the best lines first. */
  static Plugin among(List<Plugin> plugins, String typed) {
    List<Plugin> meant = plugins.stream().filter(plugin -> matches(typed, plugin.info())).toList();
    List<Plugin> active =
        meant.stream().filter(plugin -> plugin.state() == PluginState.ACTIVE).toList();
    List<String> rivals =
        active.stream().map(plugin -> plugin.info().symbolicName()).distinct().toList();
    if (rivals.size() > 1) {
      throw TEXTS.error("plugin.ambiguous", typed, rivals);
    }
    Stream<Plugin> byFile =
        plugins.stream()
            .filter(
                plugin ->
                    normalise(String.valueOf(plugin.file().getFileName()))
                        .equals(normalise(typed)));
    return Stream.concat(Stream.concat(active.stream(), meant.stream()), byFile)
        .findFirst()
        .orElseThrow(
            () ->
                unknown(
                    "plugin.unknown", typed, plugins.stream().map(Plugin::id).distinct().toList()));
  }
}
