package parlour.host.art;

import java.util.Optional;
import parlour.api.Look;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeFiles;
import parlour.host.base.kind.LookKind;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.media.sound.SoundFiles;

/**
 * One revision of a theme. Immutable, and safe for any thread.
 *
 * <pre>{@code
 * String spoken = message.in(language, look -> theme.name(game.id(), look, message));
 * }</pre>
 *
 * @param id its short name in commands and settings
 * @param fingerprint differs whenever any of its files does
 * @param format that of its {@code theme.json}; the first is painted as Parlour 1.0 painted it
 * @param name its title, which is its author's text and never markup
 * @param about one line for the gallery, or no words
 * @param credit who made it
 * @param palette the colours of the shell
 * @param design what it gives each role
 * @param files its pictures and sounds
 * @param defaultSounds the default theme's sounds, by role
 */
public record Theme(
    String id,
    String fingerprint,
    int format,
    Message name,
    Message about,
    Credit credit,
    Palette palette,
    ThemeDesign design,
    ThemeFiles files,
    ThemeFiles defaultSounds) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Theme.class);
  private static final Theme PLAIN =
      new Theme(
          "plain",
          "built-in",
          1,
          TEXTS.message("plain.name"),
          TEXTS.message("plain.about"),
          Credit.NONE,
          Palette.PLAIN,
          ThemeDesign.EMPTY,
          ThemeFiles.NONE,
          ThemeFiles.NONE);

  /** The theme for when there is no other: the host draws everything, and there is no sound. */
  public static Theme plain() {
    return PLAIN;
  }

  /** The sound for a role such as {@code merge}, as a WAV file, unless it has none. May block. */
  public Optional<byte[]> sound(String role) {
    String path = design.sounds().get(role);
    return path == null
        ? defaultSounds.read(role)
        : Optional.of(path)
            .filter(file -> !file.equals(ThemeDesign.SILENCE))
            .flatMap(files::read)
            .flatMap(SoundFiles::playable);
  }

  public Theme withDefaultSounds(ThemeFiles byRole) {
    return new Theme(id, fingerprint, format, name, about, credit, palette, design, files, byRole);
  }

  /** What this theme calls a look in a game, such as "cherry"; else what {@code within} does. */
  public Message name(String game, Look look, Message within) {
    return switch (LookKind.of(look)) {
      case STACK -> name(game, ((Look.Stack) look).top(), within);
      case PIECE ->
          design
              .piece(game, ((Look.Piece) look).kind())
              .flatMap(PieceStyle::name)
              .orElseGet(() -> within.role(look));
      case SURFACE, RANK, ART, LABEL, FILL, LINE, SHAPED_BOARD, INVISIBLE -> within.role(look);
    };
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
