package parlour.host.core.plugin.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import parlour.host.core.plugin.Inspection;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.State;
import parlour.host.core.plugin.jar.Facts;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Folder;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.plugin.store.Ledger;
import parlour.host.core.plugin.store.LedgerFile;
import parlour.host.core.plugin.store.Store;
import parlour.host.core.text.Phrasebook;

/**
 * What the player can ask for. Each errand changes the folder or the ledger and then runs a round,
 * just as other processes do when they see that change. It lives on the loader's thread.
 */
final class Errands {
  private static final Phrasebook TEXTS = Phrasebook.beside(Errands.class);

  private final Steward steward;
  private final Folder folder;
  private final LedgerFile ledger;
  private final Store store;

  Errands(Steward steward) {
    this.steward = steward;
    this.folder = steward.parts().folder();
    this.ledger = steward.parts().ledger();
    this.store = steward.parts().store();
  }

  Inspection inspect(Path source) {
    List<Plugin> plugins = steward.round(false).plugins();
    Jar jar = read(source);
    Label label = new Roll(ledger.read(), store).label(jar.facts(), jar.sha256());
    return new Inspection(
        source,
        label,
        plugins.stream()
            .filter(
                line -> line.state() == State.ACTIVE && familyOf(line).equals(jar.facts().family()))
            .findFirst());
  }

  Plugin install(Inspection inspected) {
    Steward.Result before = steward.round(false);
    Jar jar = read(inspected.source());
    if (!jar.sha256().equals(inspected.label().sha256())) {
      throw TEXTS.refusal("install.changed", inspected.source());
    }
    String family = jar.facts().family();
    boolean wasDisabled = ledger.read().family(family).disabled;
    Optional<Path> there =
        before.round().contenders(family).stream()
            .filter(each -> each.sha256().equals(jar.sha256()) && !each.isKept())
            .map(Contender::file)
            .findFirst();
    Path file = there.orElseGet(() -> folder.add(jar));
    steward.pardon(jar.sha256());
    ledger.change(
        edited -> {
          welcome(edited, family, jar.sha256());
          edited.arrive(jar.sha256());
        });
    List<Plugin> after = steward.round(true).plugins();
    Plugin line =
        after.stream()
            .filter(each -> each.file().equals(file))
            .findFirst()
            .orElseThrow(() -> TEXTS.refusal("install.changed", file));
    if (line.state() == State.REJECTED || line.state() == State.SUPERSEDED) {
      if (there.isEmpty()) {
        folder.remove(file);
      }
      setDisabled(family, wasDisabled);
      throw TEXTS.refusal(
          "install.refused", nameOf(inspected.source()), line.reason().orElseThrow());
    }
    // What it replaces goes, so that rebuilds do not pile up; the store keeps it for going back.
    List<Plugin> replaced =
        before.plugins().stream()
            .filter(
                old -> familyOf(old).equals(family) && !old.file().equals(file) && isOwnJar(old))
            .filter(old -> old.awaitsChoice() || old.state() == State.ACTIVE)
            .filter(
                old -> line.state() == State.ACTIVE || (old.awaitsChoice() && line.awaitsChoice()))
            .toList();
    replaced.forEach(old -> folder.remove(old.file()));
    if (!replaced.isEmpty()) {
      steward.round(true);
    }
    return line;
  }

  boolean uninstall(Plugin plugin) {
    String family = familyOf(plugin);
    String place = ledger.read().family(family).place;
    List<Find> own =
        steward.round(false).round().finds().stream()
            .filter(
                find ->
                    find.file().equals(plugin.file())
                        || find.place().equals(place)
                        || (find.facts().isPresent() && Succession.mayBelongTo(family, find)))
            .toList();
    boolean shipped = own.stream().anyMatch(Find::shipped);
    if (shipped) {
      ledger.decide(edited -> edited.editFamily(family).disabled = true);
    }
    own.stream().filter(find -> !find.shipped()).forEach(find -> folder.remove(find.file()));
    steward.round(true);
    return !shipped;
  }

  void remove(Plugin plugin) {
    if (plugin.shipped()) {
      throw TEXTS.refusal("remove.shipped", plugin.name());
    }
    Steward.Result now = steward.round(false);
    Path file = plugin.file();
    for (Plugin line : now.plugins()) {
      for (Contender kept : now.round().contenders(familyOf(line))) {
        if (kept.isKept() && kept.file().equals(plugin.file())) {
          file = kept.find().file();
        } else if (kept.isKept()
            && kept.file().equals(line.file())
            && kept.find().file().equals(plugin.file())) {
          // Discarding an update that overwrote its predecessor must not take the game with it.
          folder.add(kept.jar());
        }
      }
    }
    if (steward.parts().profile().plugins().equals(file.getParent())) {
      folder.remove(file);
    }
    steward.round(true);
  }

  void disable(Plugin plugin) {
    if (plugin.label().symbolicName().isEmpty()) {
      throw TEXTS.refusal("disable.unknown", plugin.name());
    }
    setDisabled(familyOf(plugin), true);
  }

  void enable(Plugin plugin) {
    String family = familyOf(plugin);
    // Asking for a plug-in that runs on a fallback means the version that was disabled.
    String sha256 =
        steward.round(false).plugins().stream()
            .filter(
                line ->
                    plugin.state() == State.ACTIVE
                        && line.state() == State.DISABLED
                        && familyOf(line).equals(family))
            .findFirst()
            .orElse(plugin)
            .label()
            .sha256();
    boolean wasDisabled = ledger.read().family(family).disabled;
    steward.pardon(sha256);
    folder.forget();
    ledger.decide(
        edited -> {
          if (wasDisabled) {
            edited.family(family).disabled = false;
          } else {
            welcome(edited, family, sha256);
          }
        });
    steward.round(true);
  }

  void goBack(Plugin plugin) {
    String family = familyOf(plugin);
    List<Contender> contenders = steward.round(false).round().contenders(family);
    Jar previous =
        Optional.ofNullable(ledger.read().family(family).previous)
            .flatMap(store::find)
            .orElseThrow(() -> TEXTS.refusal("back.none", plugin.name()));
    if (contenders.stream()
        .noneMatch(each -> each.sha256().equals(previous.sha256()) && !each.isKept())) {
      folder.add(previous);
    }
    steward.pardon(previous.sha256());
    ledger.decide(
        edited -> {
          contenders.stream()
              .filter(
                  each -> each.jar().facts().release().compareTo(previous.facts().release()) >= 0)
              .forEach(each -> edited.editRevision(each.sha256()).left = true);
          welcome(edited, family, previous.sha256());
        });
    steward.round(false);
  }

  void updateAnyway(Plugin plugin) {
    String family = familyOf(plugin);
    List<String> waiting =
        steward.round(false).plugins().stream()
            .filter(line -> line.awaitsChoice() && familyOf(line).equals(family))
            .map(line -> line.label().sha256())
            .toList();
    if (waiting.isEmpty()) {
      throw TEXTS.refusal("anyway.none", plugin.name());
    }
    String sha256 =
        waiting.contains(plugin.label().sha256()) ? plugin.label().sha256() : waiting.get(0);
    ledger.decide(edited -> edited.editRevision(sha256).forced = true);
    steward.round(false);
  }

  private Jar read(Path source) {
    Find find = folder.look(source.toAbsolutePath(), false);
    if (find instanceof Find.Flawed flawed) {
      throw TEXTS.refusal("install.refused", nameOf(source), flawed.flaw().reason());
    }
    return ((Find.Sound) find).jar();
  }

  private void setDisabled(String family, boolean disabled) {
    if (ledger.read().family(family).disabled != disabled) {
      ledger.decide(edited -> edited.editFamily(family).disabled = disabled);
    }
    steward.round(true);
  }

  /** Drops all that the ledger holds against a revision. */
  private static void welcome(Ledger ledger, String family, String sha256) {
    ledger.family(family).disabled = false;
    Ledger.Revision revision = ledger.revision(sha256);
    revision.verdict = null;
    revision.left = false;
    revision.diedIn = null;
    revision.diedAfter = null;
  }

  private boolean isOwnJar(Plugin plugin) {
    return steward.parts().profile().plugins().equals(plugin.file().getParent())
        && Folder.isJar(plugin.file());
  }

  private static String familyOf(Plugin plugin) {
    return Facts.family(plugin.kind(), plugin.label().symbolicName(), plugin.version());
  }

  private static String nameOf(Path source) {
    return Objects.requireNonNullElse(source.getFileName(), source).toString();
  }
}
