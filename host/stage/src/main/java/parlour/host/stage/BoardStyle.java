package parlour.host.stage;

import parlour.api.Text;
import parlour.host.art.Theme;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.runtime.Game;

/**
 * The game, theme and language that a board's looks are painted and named with.
 *
 * @param game the revision whose art and texts are used
 * @param theme the theme
 * @param language the language of labels and names
 */
public record BoardStyle(Game game, Theme theme, Language language) {
  /** The words of a message, with any look called what the theme calls it. */
  public String say(Message message) {
    return message.in(language, look -> theme.name(game.id(), look, message));
  }

  /** The words of one of the game's texts. */
  public String say(Text text) {
    return say(game.texts().message(text));
  }
}
