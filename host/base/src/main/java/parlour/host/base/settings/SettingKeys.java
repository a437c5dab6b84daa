package parlour.host.base.settings;

import java.util.List;
import parlour.host.base.text.TypedText;

/**
 * Every key of {@code settings.json}. A command loads only some of the settings' owners, so the
 * list is kept here, and a test holds it to the declarations.
 */
public final class SettingKeys {
  /** The keys, as Parlour writes them. */
  public static final List<String> ALL =
      List.of(
          "animationSpeed",
          "catalogues",
          "format",
          "fullScreen",
          "gameThemes",
          "keys",
          "language",
          "mute",
          "nudge",
          "reducedMotion",
          "scale",
          "seenLessons",
          "systemDark",
          "theme",
          "volume",
          "window");

  private SettingKeys() {}

  /** The key that a person meant, in any letter case and with any separators; else theirs. */
  static String canonical(String typed) {
    String letters = TypedText.normalise(typed).replaceAll("[\\s_-]", "");
    return ALL.stream().filter(letters::equalsIgnoreCase).findFirst().orElse(typed);
  }
}
