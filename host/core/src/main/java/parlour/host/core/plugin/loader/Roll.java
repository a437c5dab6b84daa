package parlour.host.core.plugin.loader;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.State;
import parlour.host.core.plugin.jar.Facts;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Ledger;
import parlour.host.core.plugin.store.Store;
import parlour.host.core.text.Message;

/** Writes the lines of the list of plug-ins. */
record Roll(Ledger ledger, Store store) {
  private static final List<State> BEST_FIRST =
      List.of(State.ACTIVE, State.WAITING, State.DISABLED, State.REJECTED, State.SUPERSEDED);

  /** The order that {@link Plugins#all} promises. */
  static List<Plugin> sorted(List<Plugin> lines) {
    return lines.stream()
        .sorted(
            Comparator.comparing(Plugin::kind)
                .thenComparing(Plugin::id)
                .thenComparing(line -> BEST_FIRST.indexOf(line.state())))
        .toList();
  }

  /** The line of a revision that is in use. */
  Plugin active(Contender contender, Loaded loaded) {
    Optional<String> previous =
        Optional.ofNullable(ledger.family(contender.jar().facts().family()).previous)
            .flatMap(store::find)
            .map(jar -> jar.facts().version());
    return new Plugin(
        renamed(contender.jar().label(), loaded.id(), loaded.name()),
        State.ACTIVE,
        Optional.empty(),
        "",
        contender.file(),
        contender.shipped(),
        previous,
        false);
  }

  /** The line of a revision that is not. */
  Plugin inactive(Contender contender, Setback setback) {
    return line(
        label(contender.jar().facts(), contender.sha256()),
        contender.file(),
        contender.shipped(),
        setback);
  }

  /** The line of a file that is no contender. */
  Plugin flawed(Find.Flawed find) {
    String name = String.valueOf(find.file().getFileName());
    Label label =
        find.facts()
            .map(facts -> label(facts, ""))
            .orElseGet(
                () ->
                    new Label(
                        name, Kind.UNKNOWN, "", "", Message.plain(name), "", "", Optional.empty()));
    return line(label, find.file(), find.shipped(), Setback.of(find.flaw()));
  }

  /** A label with the id and title that the plug-in had when its code last ran. */
  Label label(Facts facts, String sha256) {
    Ledger.Family family = ledger.family(facts.family());
    Label label = facts.label(sha256);
    String claims = ledger.revision(sha256).claims;
    if (facts.kind() == Kind.THEME || family.id == null || family.name == null) {
      return claims == null ? label : renamed(label, claims, label.name());
    }
    return renamed(label, family.id, Message.translated(family.name));
  }

  private static Plugin line(Label label, Path file, boolean shipped, Setback setback) {
    return new Plugin(
        label,
        setback.state(),
        Optional.of(setback.reason()),
        setback.details(),
        file,
        shipped,
        Optional.empty(),
        setback.awaitsChoice());
  }

  static Label renamed(Label label, String id, Message name) {
    return new Label(
        id,
        label.kind(),
        label.symbolicName(),
        label.version(),
        name,
        label.vendor(),
        label.sha256(),
        label.signer());
  }
}
