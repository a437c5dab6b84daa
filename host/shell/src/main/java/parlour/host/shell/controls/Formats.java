package parlour.host.shell.controls;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import parlour.api.Mode;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** Numbers, dates and spans of time as each language writes them. */
public final class Formats {
  private static final MessageBundle TEXTS = MessageBundle.beside(Formats.class);

  private Formats() {}

  /** A whole number in groups of three, which both languages mark with commas. */
  public static String number(long value) {
    // By hand, because NumberFormat would load the locale data while the library first paints.
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A whole number, as a text. */
  public static Message of(long value) {
    return Message.plain(number(value));
  }

  /** A day, with its year. */
  public static Message date(LocalDate date) {
    return formatDate(date, DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM));
  }

  /** A date in a format, for each language. */
  public static Message formatDate(LocalDate date, DateTimeFormatter format) {
    Map<String, String> words = new HashMap<>();
    for (Language language : Language.values()) {
      words.put(language.code(), format.withLocale(language.locale()).format(date));
    }
    return Message.translated(words);
  }

  /** A span of time, in its one or two largest units. */
  public static Message duration(long seconds) {
    long minutes = seconds / 60;
    if (minutes == 0) {
      return TEXTS.message("span.seconds", seconds);
    }
    return minutes < 60
        ? TEXTS.message("span.minutes", minutes)
        : TEXTS.message("span.hours", minutes / 60, minutes % 60);
  }

  /** A time as on a clock: {@code 0:07}, {@code 12:30} or {@code 1:02:03}. */
  public static String clock(long seconds) {
    long whole = Math.max(0, seconds);
    return whole < 3600
        ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
        : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }

  /** A value that a mode's records compare: a time, or a number. */
  public static String result(Mode mode, long value) {
    return mode.isTimeResult() ? clock(value / 1000) : number(value);
  }
}
