package parlour.host.art;

import java.util.Optional;
import parlour.api.Look;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * One revision of a theme. Immutable, and safe for any thread.
 *
 * <pre>{@code
 * String spoken = message.in(language, look -> theme.name(game.id(), look, message));
 * }</pre>
 *
 * @param id its short name in commands and settings
 * @param fingerprint differs whenever any of its files does
 * @param name its title, which is its author's text and never markup
 * @param about one line for the gallery, or no words
 * @param palette the colours of the shell
 * @param design what it gives each role
 * @param files its pictures and sounds
 */
public record Theme(
    String id,
    String fingerprint,
    Message name,
    Message about,
    Palette palette,
    ThemeDesign design,
    ThemeFiles files) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Theme.class);
  private static final Theme PLAIN =
      new Theme(
          "plain",
          "built-in",
          TEXTS.message("plain.name"),
          TEXTS.message("plain.about"),
          Palette.PLAIN,
          ThemeDesign.EMPTY,
          ThemeFiles.NONE);

  /** The theme for when there is no other: the host draws everything, and there is no sound. */
  public static Theme plain() {
    return PLAIN;
  }

  /** Reads the WAV file for a role such as {@code merge}, if the theme has one. May block. */
  public Optional<byte[]> sound(String role) {
    return Optional.ofNullable(design.sounds().get(role)).flatMap(files::read);
  }

  /** What this theme calls a look in a game, such as "cherry"; else what {@code within} does. */
  public Message name(String game, Look look, Message within) {
    if (look instanceof Look.Stack stack) {
      return name(game, stack.top(), within);
    } else if (look instanceof Look.Piece piece) {
      return design
          .piece(game, piece.kind())
          .flatMap(ThemeDesign.PieceStyle::name)
          .orElseGet(() -> within.role(look));
    }
    return within.role(look);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Theme that
        && id.equals(that.id)
        && fingerprint.equals(that.fingerprint);
  }

  @Override
  public int hashCode() {
    return fingerprint.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
