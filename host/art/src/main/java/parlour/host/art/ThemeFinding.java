package parlour.host.art;

import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * A problem in a theme.
 *
 * @param file the file that is at fault, as a path within the theme
 * @param key where in {@code theme.json} it is, such as {@code pieces[2].picture}; may be empty
 * @param advice what is wrong and how to fix it, as whole sentences
 * @param isNote whether it only says what became of a file, and is no reason to fail a check
 */
public record ThemeFinding(String file, String key, Message advice, boolean isNote) {
  private static final MessageBundle TEXTS = MessageBundle.beside(ThemeFinding.class);

  /** A mistake. */
  public ThemeFinding(String file, String key, Message advice) {
    this(file, key, advice, false);
  }

  /** A note on a file. */
  public static ThemeFinding note(String file, Message advice) {
    return new ThemeFinding(file, "", advice, true);
  }

  /** The file, the key and the advice in one line. */
  public Message message() {
    return TEXTS.message(key.isEmpty() ? "finding" : "finding.key", file, key, advice);
  }

  @Override
  public String toString() {
    return message().toString();
  }
}
