package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import parlour.api.Counter;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Note;
import parlour.api.Option;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Text;
import parlour.host.core.game.Game;
import parlour.host.core.script.Scripts;
import parlour.host.core.text.Language;

/** Checks that whatever a game shows is in its bundle: texts, pictures and scripts. */
final class Proofreader {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d{1,2}}");

  private final Game game;
  private final Findings findings;
  private final Set<String> knownArt = new HashSet<>();
  private final Set<String> knownTexts = new HashSet<>();

  Proofreader(Game game, Findings findings) {
    this.game = game;
    this.findings = findings;
  }

  /** Checks all that needs no play. */
  void readBundle() {
    Set<String> english = game.texts().keys(Language.ENGLISH);
    List<String> needed = new ArrayList<>(List.of("name", "about", "rules"));
    game.info().modes().forEach(mode -> needed.addAll(keysOf(mode)));
    needed.removeAll(english);
    needed.forEach(key -> findings.add(Fault.MISSING_TEXT, key));
    for (Language language : Language.values()) {
      Set<String> translated = game.texts().keys(language);
      Set<String> missing = new TreeSet<>(english);
      missing.removeIf(key -> translated.contains(key) || key.endsWith(".one"));
      if (!translated.isEmpty() && !missing.isEmpty()) {
        findings.add(
            Fault.MISSING_TRANSLATION,
            Findings.TEXTS.message("keys-of", language.file(), List.copyOf(missing)));
      }
    }
    Scripts.of(game).faults().forEach(fault -> findings.add(Fault.SCRIPT, fault));
  }

  void read(Scene scene, Trail trail) {
    Set<String> keys = new HashSet<>();
    for (Sprite sprite : scene.sprites()) {
      if (!keys.add(sprite.key())) {
        findings.add(Fault.DUPLICATE_KEY, sprite.key(), trail);
      }
      read(sprite.look(), trail);
      sprite.name().ifPresent(name -> read(name, trail));
    }
  }

  void read(Standing standing, Trail trail) {
    for (Counter counter : standing.counters()) {
      read(counter.name(), trail);
      counter.look().ifPresent(look -> read(look, trail));
    }
    for (Note note : standing.notes()) {
      read(note.text(), trail);
      note.look().ifPresent(look -> read(look, trail));
    }
  }

  void read(Text text, Trail trail) {
    if (!text.key().isEmpty() && knownTexts.add(text.key() + " " + text.arguments().size())) {
      if (game.texts().find(text.key()).isEmpty()) {
        findings.add(Fault.MISSING_TEXT, text.key(), trail);
      } else if (lacksAnArgument(text)) {
        findings.add(Fault.MISSING_ARGUMENT, text.key(), trail);
      }
    }
    for (Object argument : text.arguments()) {
      if (argument instanceof Text inner) {
        read(inner, trail);
      }
    }
  }

  private void read(Look look, Trail trail) {
    if (look instanceof Look.Stack stack) {
      read(stack.base(), trail);
      read(stack.top(), trail);
    } else if (look instanceof Look.Label label) {
      read(label.text(), trail);
    } else if (look instanceof Look.Art art && knownArt.add(art.name())) {
      String file = "art/" + art.name();
      if (game.resource(file + ".svg").or(() -> game.resource(file + ".png")).isEmpty()) {
        findings.add(Fault.MISSING_ART, art.name(), trail);
      }
    }
  }

  private boolean lacksAnArgument(Text text) {
    Object[] blanks = text.arguments().stream().map(argument -> "").toArray();
    for (Language language : Language.values()) {
      if (PLACEHOLDER.matcher(game.texts().message(text.key(), blanks).in(language)).find()) {
        return true;
      }
    }
    return false;
  }

  private static List<String> keysOf(Mode mode) {
    List<String> keys = new ArrayList<>(List.of("mode." + mode.id()));
    for (Option option : mode.options()) {
      if (mode.levels() == 0 || !option.id().equals(Mode.LEVEL)) {
        keys.add("option." + option.id());
      }
      if (option instanceof Option.Choice choice) {
        choice.values().forEach(value -> keys.add("option." + option.id() + "." + value));
      }
    }
    mode.actions().forEach(action -> keys.add("action." + action.id()));
    return keys;
  }
}
