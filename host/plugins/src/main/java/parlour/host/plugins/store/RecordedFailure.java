package parlour.host.plugins.store;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;

/**
 * Why a revision is not tried again until the player says so.
 *
 * @param reason the words by language code, since any process may have to show them
 * @param details a stack trace, or nothing
 * @param untold whether the window has yet to announce it
 */
public record RecordedFailure(
    Cause cause, Map<String, String> reason, String details, boolean untold) {
  private static final int MAX_LENGTH = 8_000;

  /** Makes a verdict that needs no announcing. */
  public RecordedFailure(Cause cause, Message reason, String details) {
    this(cause, inEveryLanguage(reason), shortened(details), false);
  }

  /** Words as a file can hold them. */
  public static Map<String, String> inEveryLanguage(Message message) {
    Map<String, String> words = new TreeMap<>();
    for (Language language : Language.values()) {
      words.put(language.code(), shortened(message.in(language)));
    }
    return words;
  }

  /** The reason, to show. */
  public Message message() {
    return Message.translated(reason);
  }

  /** The same verdict, announced or not. */
  public RecordedFailure withUntold(boolean isUntold) {
    return new RecordedFailure(cause, reason, details, isUntold);
  }

  boolean isWellFormed() {
    return cause != null && details != null && reason != null && isComplete(reason);
  }

  static boolean isComplete(Map<String, String> words) {
    return words.values().stream().allMatch(Objects::nonNull);
  }

  private static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), MAX_LENGTH));
  }

  /** What went wrong. */
  public enum Cause {
    /** It threw, hung or offered no game when it was tried. */
    FAILED,
    /** It cannot continue a saved game. */
    STRANDS,
    /** It took the process down. */
    DEADLY
  }
}
