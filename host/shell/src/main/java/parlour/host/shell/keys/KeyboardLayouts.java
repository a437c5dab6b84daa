package parlour.host.shell.keys;

import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/**
 * Finds the Latin letter on the key that types a character. JavaFX gives no scan code, and on X11
 * no key code for a letter of another script, so the usual layout of each script is listed here.
 */
final class KeyboardLayouts {
  /** The keys of each row below, as a US keyboard labels them. */
  private static final String US = "qwertyuiopasdfghjklzxcvbnm,";

  /** A dot marks a key that has a code already, or whose character an earlier row has. */
  private static final List<String> LAYOUTS =
      List.of(
          "йцукенгшщзфывапролдячсмитьб", // Russian, and most other Cyrillic
          "........ў..і...............", // Belarusian and Ukrainian
          ".ςερτυθιοπασδφγηξκλζχψωβνμ.", // Greek
          "..קראטוןםפשדגכעיחלךזסבהנמצת", // Hebrew
          "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىةو", // Arabic
          "............ی......ظطزرذدپ.", // Persian
          "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทม", // Thai
          "ქწერტყუიოპასდფგჰჯკლზხცვბნმ.", // Georgian
          "ճփբսմուկըթջվգեանիտհժդչյզլքխ", // Armenian
          "ौैाीूबहगदजोे्िुपरकतॆंमनवलस.", // Devanagari
          ".......ı..................."); // Turkish

  /**
   * Layouts that have Russian's letters on other keys. Nothing in a key event tells them from
   * Russian, so the system's language does.
   */
  private static final Map<String, String> BY_LANGUAGE =
      Map.of(
          "bg", ".уеишщксдзьяаожгтнвюйъэфхпр",
          "sr", "љњертзуиопасдфгхјклжџцвбнм.",
          "mk", "љњертѕуиопасдфгхјклзџцвбнм.",
          "mn", "фцужэнгшүзйыбөахролячёсмить");

  /** Scripts with no capitals put other signs on Shift. These are the two that shortcuts use. */
  private static final Map<KeyCode, String> SHIFTED = Map.of(KeyCode.H, "أآ็", KeyCode.Z, "~كძ");

  private KeyboardLayouts() {}

  /** The code of the letter, digit or comma on the key that typed this, on a system in a locale. */
  static Optional<KeyCode> codeOf(String typed, Locale locale) {
    if (typed.length() != 1 || typed.equals(".")) {
      return Optional.empty();
    }
    char lower = Character.toLowerCase(typed.charAt(0));
    if (Character.isDigit(lower) && lower > 'z') {
      return Optional.of(KeyCode.valueOf("DIGIT" + Character.digit(lower, 10)));
    } else if (lower >= 'a' && lower <= 'z') {
      return Optional.of(usKey(lower)); // Hebrew has the Latin capitals on Shift.
    }
    return Stream.concat(Stream.ofNullable(BY_LANGUAGE.get(locale.getLanguage())), LAYOUTS.stream())
        .filter(layout -> layout.indexOf(lower) >= 0)
        .findFirst()
        .map(layout -> usKey(US.charAt(layout.indexOf(lower))))
        .or(
            () ->
                SHIFTED.keySet().stream()
                    .filter(code -> SHIFTED.getOrDefault(code, "").contains(typed))
                    .findAny());
  }

  /**
   * The letter on a key that types punctuation: Hebrew has it on Q and W, and Greek on Q.
   *
   * @param script that of the layout in use, or {@code UNKNOWN}
   */
  static Optional<KeyCode> letterUnder(KeyCode punctuation, UnicodeScript script) {
    return switch (punctuation) {
      // A wrong guess at W is a move that can be undone, but Ctrl+Q would quit.
      case QUOTE -> Optional.of(KeyCode.W).filter(w -> script != UnicodeScript.LATIN);
      case SLASH -> Optional.of(KeyCode.Q).filter(q -> script == UnicodeScript.HEBREW);
      case SEMICOLON -> Optional.of(KeyCode.Q).filter(q -> script == UnicodeScript.GREEK);
      default -> Optional.empty();
    };
  }

  private static KeyCode usKey(char label) {
    return label == ','
        ? KeyCode.COMMA
        : KeyCode.valueOf(String.valueOf(Character.toUpperCase(label)));
  }
}
