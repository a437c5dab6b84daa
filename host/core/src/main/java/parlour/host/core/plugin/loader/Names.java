package parlour.host.core.plugin.loader;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.State;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.Spelling;
import parlour.host.core.text.TypedText;

/** Finds plug-ins by what a person typed. */
public final class Names {
  private static final Phrasebook TEXTS = Phrasebook.beside(Names.class);

  private Names() {}

  /** An id as it is written in files. */
  public static String tidy(String typed) {
    return TypedText.plain(typed).strip().toLowerCase(Locale.ROOT);
  }

  /** Whether a person who typed this meant the plug-in with this label. */
  public static boolean means(String typed, Label label) {
    String name = tidy(typed);
    return !name.isEmpty()
        && (name.equals(tidy(label.id())) || name.equals(tidy(label.symbolicName())));
  }

  /** Adds the likely meaning of a mistyped name, if it has one, to a refusal of it. */
  public static Refusal suggesting(Message unknown, String typed, List<String> known) {
    return Spelling.nearest(tidy(typed), known)
        .map(meant -> TEXTS.refusal("did-you-mean", unknown, meant))
        .orElseGet(() -> new Refusal(unknown));
  }

  static Refusal unknown(String key, String typed, List<String> known) {
    return suggesting(TEXTS.message(key, typed, known), typed, known);
  }

  /** The best line of the one plug-in that is meant, in a list that has the best lines first. */
  static Plugin among(List<Plugin> plugins, String typed) {
    List<Plugin> meant = plugins.stream().filter(plugin -> means(typed, plugin.label())).toList();
    List<Plugin> active = meant.stream().filter(plugin -> plugin.state() == State.ACTIVE).toList();
    List<String> rivals =
        active.stream().map(plugin -> plugin.label().symbolicName()).distinct().toList();
    if (rivals.size() > 1) {
      throw TEXTS.refusal("plugin.ambiguous", typed, rivals);
    }
    Stream<Plugin> byFile =
        plugins.stream()
            .filter(
                plugin -> tidy(String.valueOf(plugin.file().getFileName())).equals(tidy(typed)));
    return Stream.concat(Stream.concat(active.stream(), meant.stream()), byFile)
        .findFirst()
        .orElseThrow(
            () ->
                unknown(
                    "plugin.unknown", typed, plugins.stream().map(Plugin::id).distinct().toList()));
  }
}
