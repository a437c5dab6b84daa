package parlour.host.plugins;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;

/** Finds plug-ins by what a person typed. */
public final class PluginLookup {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginLookup.class);

  /** Longer than any id or file name. */
  private static final int MAX_LENGTH = 300;

  private PluginLookup() {}

  /** An id as it is written in files. */
  public static String normalise(String typed) {
    String text = typed.strip();
    return TypedText.normalise(text.substring(0, Math.min(text.length(), MAX_LENGTH)))
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  /**
   * The id of a pack whose file has this name before its extension. It keeps letters of any script.
   */
  public static String packId(String name) {
    String letters =
        Normalizer.normalize(normalise(name), Normalizer.Form.NFKD)
            .replaceAll("[\\u0300-\\u036f'’]", "");
    String id =
        Normalizer.normalize(letters, Normalizer.Form.NFC)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
            .replaceAll("^-|-$", "");
    return id.isEmpty() ? "pack" : id;
  }

  /** Whether a person who typed this meant the plug-in with this info. */
  public static boolean matches(String typed, PluginInfo info) {
    String name = normalise(typed);
    return !name.isEmpty()
        && ((info.kind() == PluginKind.PACK ? packId(name) : name).equals(normalise(info.id()))
            || name.equals(normalise(info.symbolicName())));
  }

  /** Adds the likely meaning of a mistyped name, if it has one, to an error about it. */
  public static UserFacingException suggesting(Message unknown, String typed, List<String> known) {
    return Spelling.nearest(normalise(typed), known)
        .map(meant -> TEXTS.error("did-you-mean", unknown, meant))
        .orElseGet(() -> new UserFacingException(unknown));
  }

  /** The error for a game id that is not among {@code known}. */
  public static UserFacingException unknownGame(String typed, List<String> known) {
    return unknown("game.unknown", typed, known);
  }

  /** The error for a pack id that is not among {@code known}. */
  public static UserFacingException unknownPack(String typed, List<String> known) {
    return unknown("pack.unknown", typed, known);
  }

  private static UserFacingException unknown(String key, String typed, List<String> known) {
    return suggesting(TEXTS.message(key, typed, known), typed, known);
  }

  /** The best line of the one plug-in that is meant, in a list that has the best lines first. */
  public static Plugin among(List<Plugin> plugins, String typed) {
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
