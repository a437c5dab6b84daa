package parlour.host.core.plugin.loader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.jar.Facts;
import parlour.host.core.plugin.jar.Flaw;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Ledger;
import parlour.host.core.text.Phrasebook;

/**
 * One pass of the loader: survey the folders, then settle every plug-in. A round that finds nothing
 * new changes nothing, so it is the answer to every event, whoever caused it.
 */
final class Round {
  private static final Phrasebook TEXTS = Phrasebook.beside(Round.class);

  private final Parts parts;
  private final Judge judge;
  private final InUse inUse;
  private final List<Find> finds;
  private final Map<String, List<Contender>> families;
  private final Map<String, Map<Contender, Setback>> losers = new HashMap<>();

  /** Surveys the folders, and retires what has left them. */
  Round(Parts parts, Judge judge, InUse inUse) {
    this.parts = parts;
    this.judge = judge;
    this.inUse = inUse;
    Ledger before = parts.ledger().read();
    this.finds = parts.folder().survey().stream().map(find -> trueToKind(find, before)).toList();
    Census census = new Census(finds);
    if (parts.ledger().wouldChange(census)) {
      // A survey that another process has overtaken would strike out what that one just wrote.
      parts
          .ledger()
          .change(
              ledger -> {
                if (parts.folder().isAsSurveyed()) {
                  census.accept(ledger);
                }
              });
    }
    this.families = Succession.of(finds, parts.ledger().read(), parts.store()::find);
    inUse.all().keySet().stream().filter(key -> !families.containsKey(key)).forEach(this::retire);
  }

  void settleThemes() {
    keysOf(Kind.THEME).forEach(this::settle);
  }

  /** Settles the libraries, again and again while one's arrival may be what another waits for. */
  void settleLibraries() {
    List<String> keys = keysOf(Kind.LIBRARY);
    Map<String, Loaded> before = Map.of();
    for (int pass = 0;
        pass <= keys.size() && !keys.isEmpty() && (pass == 0 || !before.equals(inUse.all()));
        pass++) {
      before = inUse.all();
      keys.forEach(this::settle);
      if (!before.equals(inUse.all())) {
        judge.librariesChanged();
      }
    }
  }

  /** Settles the games, each time taking next one that somebody is waiting for, if there is one. */
  void settleGames(Set<String> wanted) {
    List<String> keys = new ArrayList<>(keysOf(Kind.GAME));
    while (!keys.isEmpty()) {
      String next =
          keys.stream().filter(key -> isWanted(key, wanted)).findFirst().orElse(keys.get(0));
      keys.remove(next);
      settle(next);
    }
  }

  /** Clears away what is no longer needed, and gives the list of plug-ins. */
  List<Plugin> finish() {
    Ledger ledger = parts.ledger().read();
    Roll roll = new Roll(ledger, parts.store());
    List<Plugin> lines = new ArrayList<>();
    families.forEach(
        (key, contenders) -> {
          for (Contender contender : contenders) {
            Setback setback = losers.getOrDefault(key, Map.of()).get(contender);
            if (setback == null) {
              inUse.of(key).ifPresent(loaded -> lines.add(roll.active(contender, loaded)));
            } else if (!contender.isKept()) {
              lines.add(roll.inactive(contender, setback));
            }
          }
        });
    for (Find find : finds) {
      if (find instanceof Find.Flawed flawed) {
        lines.add(roll.flawed(flawed));
      }
    }
    Set<String> wanted = new Census(finds).wanted(ledger);
    judge.keepOnly(wanted);
    if (!parts.ledger().isNewer()) {
      parts.store().keepOnly(wanted);
    }
    return Roll.sorted(lines);
  }

  /** What was found in the folders. */
  List<Find> finds() {
    return finds;
  }

  /** A plug-in's contenders, best first. */
  List<Contender> contenders(String family) {
    return families.getOrDefault(family, List.of());
  }

  private void settle(String key) {
    if (parts.bundles().isStopping()) {
      throw new CutShort();
    }
    losers.put(key, judge.settle(key, contenders(key)));
  }

  private void retire(String key) {
    inUse.retire(key);
    judge.librariesChanged();
  }

  private boolean isWanted(String key, Set<String> wanted) {
    String id = parts.ledger().read().family(key).id;
    // Before a first run the id is a guess, and a stranger must not get ahead of a shipped game.
    return id != null
        ? wanted.contains(id)
        : contenders(key).get(0).shipped() && wanted.stream().anyMatch(key::endsWith);
  }

  private List<String> keysOf(Kind kind) {
    return families.keySet().stream()
        .filter(key -> contenders(key).get(0).jar().facts().kind() == kind)
        .toList();
  }

  /** An update cannot turn a game into a theme or a library: it would just make the game vanish. */
  private static Find trueToKind(Find find, Ledger ledger) {
    if (find instanceof Find.Sound sound) {
      Facts facts = sound.jar().facts();
      String was = ledger.family(facts.symbolicName()).kind;
      if (was != null && !was.equals(facts.kind().word())) {
        return new Find.Flawed(
            find.file(), find.shipped(), new Flaw(TEXTS.message("no-longer." + was), facts));
      }
    }
    return find;
  }

  /** The round cannot be trusted to judge: the framework is stopping, or a copy had rotted. */
  static final class CutShort extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
