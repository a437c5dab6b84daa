package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.api.Action;
import parlour.api.ActionState;
import parlour.api.Counter;
import parlour.api.Keypad;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Note;
import parlour.api.Option;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Text;
import parlour.host.art.script.AnimationScripts;
import parlour.host.base.kind.LookKind;
import parlour.host.base.kind.OptionKind;
import parlour.host.base.text.Language;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;

/** Checks that whatever a game shows exists: texts, pictures, scripts, parents and keys. */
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
    game.info().modes().forEach(this::checkDeclarations);
    game.description()
        .packFormat()
        .filter(format -> game.info().mode(format.mode()).isEmpty())
        .ifPresent(
            format ->
                violations.add(ViolationKind.UNDECLARED, "PackReader.mode() " + format.mode()));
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
    Map<String, Sprite> byKey = new HashMap<>();
    for (Sprite sprite : scene.sprites()) {
      if (byKey.put(sprite.key(), sprite) != null) {
        violations.add(ViolationKind.DUPLICATE_KEY, sprite.key(), reproduction);
      }
      check(sprite.look(), reproduction);
      sprite.name().ifPresent(name -> check(name, reproduction));
    }
    scene.sprites().stream()
        .filter(sprite -> !hasRoot(sprite, byKey))
        .findFirst()
        .ifPresent(sprite -> violations.add(ViolationKind.PARENT, sprite.key(), reproduction));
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
    standing.reason().ifPresent(reason -> check(reason, reproduction));
    Mode mode = Deals.mode(game, reproduction.deal().setup().mode());
    for (ActionState state : standing.actions()) {
      if (mode.actions().stream().noneMatch(action -> action.id().equals(state.action()))) {
        violations.add(ViolationKind.UNDECLARED, "ActionState " + state.action(), reproduction);
      }
    }
    for (String key : new TreeSet<>(standing.keyInks().keySet())) {
      if (!keypadKeys(mode).contains(key)) {
        violations.add(ViolationKind.UNDECLARED, "withKeyInks " + key, reproduction);
      }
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

  private void checkDeclarations(Mode mode) {
    Reproduction anyDeal = Reproduction.of(game, mode.defaults(), 1);
    Stream.of(
            mode.scoreIcon().stream(),
            mode.actions().stream().flatMap(action -> action.icon().stream()),
            mode.chapters().stream().flatMap(chapter -> chapter.look().stream()),
            mode.lessons().stream().flatMap(lesson -> lesson.looks().stream()))
        .flatMap(looks -> looks)
        .forEach(look -> check(look, anyDeal));
    Set<String> keys = new HashSet<>(keypadKeys(mode));
    for (Action action : mode.actions()) {
      if (action.key().isPresent() && !keys.add(action.key().get().toString())) {
        violations.add(ViolationKind.KEY_CLASH, action.id());
      }
    }
  }

  private void check(Look look, Reproduction reproduction) {
    switch (LookKind.of(look)) {
      case STACK -> {
        check(((Look.Stack) look).base(), reproduction);
        check(((Look.Stack) look).top(), reproduction);
      }
      case LABEL -> check(((Look.Label) look).text(), reproduction);
      case ART -> checkArt(((Look.Art) look).name(), reproduction);
      case SURFACE, PIECE, RANK, FILL, LINE, SHAPED_BOARD, INVISIBLE -> {}
    }
  }

  private void checkArt(String name, Reproduction reproduction) {
    String file = "art/" + name;
    if (knownArt.add(name)
        && game.resource(file + ".svg").or(() -> game.resource(file + ".png")).isEmpty()) {
      violations.add(ViolationKind.MISSING_ART, name, reproduction);
    }
  }

  /** Whether a sprite's chain of parents ends, rather than naming nothing or going round. */
  private static boolean hasRoot(Sprite sprite, Map<String, Sprite> byKey) {
    Sprite ancestor = sprite;
    for (int steps = 0; ancestor != null && steps <= byKey.size(); steps++) {
      if (ancestor.parent().isEmpty()) {
        return true;
      }
      ancestor = byKey.get(ancestor.parent().get());
    }
    return false;
  }

  private static List<String> keypadKeys(Mode mode) {
    return mode.keypad().map(Keypad::keys).orElse(List.of());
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
      List<String> labelled =
          switch (OptionKind.of(option)) {
            case CHOICE -> ((Option.Choice) option).values();
            case RANGE, TOGGLE -> List.of();
          };
      labelled.forEach(value -> keys.add("option." + option.id() + "." + value));
    }
    mode.actions().forEach(action -> keys.add("action." + action.id()));
    mode.chapters().forEach(chapter -> keys.add(chapter.name().key()));
    mode.lessons().forEach(lesson -> keys.add(lesson.text().key()));
    return keys;
  }
}
