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
import parlour.host.art.script.AnimationScripts;
import parlour.host.base.text.Language;
import parlour.host.runtime.Game;

/** Checks that whatever a game shows is in its bundle: texts, pictures and scripts. */
final class ResourceChecker {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d{1,2}}");

  private final Game game;
  private final Violations violations;
  private final Set<String> knownArt = new HashSet<>();
  private final Set<String> knownTexts = new HashSet<>();

  ResourceChecker(Game game, Violations violations) {
    this.game = game;
    this.violations = violations;
  }

  /** Checks all that needs no play. */
  void checkBundle() {
    Set<String> english = game.texts().keys(Language.ENGLISH);
    List<String> needed = new ArrayList<>(List.of("name", "about", "rules"));
    game.info().modes().forEach(mode -> needed.addAll(keysOf(mode)));
    needed.removeAll(english);
    needed.forEach(key -> violations.add(ViolationKind.MISSING_TEXT, key));
    for (Language language : Language.values()) {
      Set<String> translated = game.texts().keys(language);
      Set<String> missing = new TreeSet<>(english);
      missing.removeIf(key -> translated.contains(key) || key.endsWith(".one"));
      if (!translated.isEmpty() && !missing.isEmpty()) {
        violations.add(
            ViolationKind.MISSING_TRANSLATION,
            Violations.TEXTS.message("keys-of", language.file(), List.copyOf(missing)));
      }
    }
    AnimationScripts.of(game)
        .faults()
        .forEach(fault -> violations.add(ViolationKind.SCRIPT, fault));
  }

  void check(Scene scene, Reproduction reproduction) {
    Set<String> keys = new HashSet<>();
    for (Sprite sprite : scene.sprites()) {
      if (!keys.add(sprite.key())) {
        violations.add(ViolationKind.DUPLICATE_KEY, sprite.key(), reproduction);
      }
      check(sprite.look(), reproduction);
      sprite.name().ifPresent(name -> check(name, reproduction));
    }
  }

  void check(Standing standing, Reproduction reproduction) {
    for (Counter counter : standing.counters()) {
      check(counter.name(), reproduction);
      counter.look().ifPresent(look -> check(look, reproduction));
    }
    for (Note note : standing.notes()) {
      check(note.text(), reproduction);
      note.look().ifPresent(look -> check(look, reproduction));
    }
  }

  void check(Text text, Reproduction reproduction) {
    if (!text.key().isEmpty() && knownTexts.add(text.key() + " " + text.arguments().size())) {
      if (game.texts().find(text.key()).isEmpty()) {
        violations.add(ViolationKind.MISSING_TEXT, text.key(), reproduction);
      } else if (lacksAnArgument(text)) {
        violations.add(ViolationKind.MISSING_ARGUMENT, text.key(), reproduction);
      }
    }
    for (Object argument : text.arguments()) {
      if (argument instanceof Text inner) {
        check(inner, reproduction);
      }
    }
  }

  private void check(Look look, Reproduction reproduction) {
    if (look instanceof Look.Stack stack) {
      check(stack.base(), reproduction);
      check(stack.top(), reproduction);
    } else if (look instanceof Look.Label label) {
      check(label.text(), reproduction);
    } else if (look instanceof Look.Art art && knownArt.add(art.name())) {
      String file = "art/" + art.name();
      if (game.resource(file + ".svg").or(() -> game.resource(file + ".png")).isEmpty()) {
        violations.add(ViolationKind.MISSING_ART, art.name(), reproduction);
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
