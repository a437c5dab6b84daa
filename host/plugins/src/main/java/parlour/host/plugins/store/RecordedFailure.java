package parlour.host.plugins.store;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;

/**
 * Why a revision is not tried again until the player says so. Its components are the file's keys.
 *
 * @param reason the words by language code, since any process may have to show them
 * @param details a stack trace, or nothing
 * @param dependencies the hashes of the libraries that a game failed with, or of the games that
 *     refused a pack; null if it holds for any
 */
public record RecordedFailure(
    Cause cause, Map<String, String> reason, String details, @Nullable List<String> dependencies) {
  private static final int MAX_LENGTH = 8_000;

  public RecordedFailure(
      Cause cause, Message reason, String details, @Nullable List<String> dependencies) {
    this(cause, inEveryLanguage(reason), shortened(details), dependencies);
  }

  /** A message by language code, as a file can hold it. */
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

  /** Whether it rules out running the revision with these dependencies. */
  public boolean appliesWith(List<String> hashes) {
    return dependencies == null || dependencies.equals(hashes);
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
    /** It threw, timed out or offered no game when it was tried. */
    FAILED,
    /** It cannot continue a saved game. */
    @SerializedName("STRANDS")
    INCOMPATIBLE_SAVE,
    /** It ended the process of Parlour 1.0, which ran every game in its own. */
    @SerializedName("DEADLY")
    ENDED_PROCESS
  }
}
