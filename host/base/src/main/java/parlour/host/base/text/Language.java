package parlour.host.base.text;

import java.util.Locale;

/** A language that Parlour is translated into. */
public enum Language {
  ENGLISH(Locale.ENGLISH, "texts.properties"),
  CHINESE(Locale.SIMPLIFIED_CHINESE, "texts_zh.properties");

  private final Locale locale;
  private final String file;

  Language(Locale locale, String file) {
    this.locale = locale;
    this.file = file;
  }

  /** The language for someone whose system is set to {@code locale}. */
  public static Language nearest(Locale locale) {
    return locale.getLanguage().equals(CHINESE.code()) ? CHINESE : ENGLISH;
  }

  /** The ISO 639 code, as settings and themes write it. */
  public String code() {
    return locale.getLanguage();
  }

  /** The locale for showing dates and numbers. */
  public Locale locale() {
    return locale;
  }

  /** The resource that holds a package's texts in this language. */
  public String file() {
    return file;
  }
}
