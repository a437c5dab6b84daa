package parlour.host.stage;

import java.util.Optional;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** What screen readers say of a board. */
final class ScreenReaderText {
  private static final MessageBundle TEXTS = MessageBundle.beside(ScreenReaderText.class);

  private Optional<Message> announcement = Optional.empty();
  private Optional<Spot> lastSpot = Optional.empty();
  private boolean fresh;

  /** A sprite's name, with its place. */
  static String name(BoardStyle style, Sprite sprite) {
    String name = style.say(sprite.name().orElse(Text.plain(sprite.look())));
    if (sprite.spot().isEmpty()) {
      return name;
    }
    Spot spot = sprite.spot().get();
    return style.say(
        spot.isOnGrid(Integer.MAX_VALUE, Integer.MAX_VALUE)
            ? TEXTS.message("cell", name, spot.row() + 1, spot.column() + 1)
            : TEXTS.message("spot", name, spot));
  }

  void announce(Message announcement) {
    this.announcement = Optional.of(announcement);
    fresh = true;
  }

  /** The latest announcement until the cursor moves, and then the name of what is at the cursor. */
  String text(BoardStyle style, Optional<Sprite> cursor, Optional<Sprite> selected) {
    Optional<Spot> place = cursor.flatMap(Sprite::spot);
    if (!fresh && (!place.equals(lastSpot) || selected.isPresent())) {
      announcement = Optional.empty();
    }
    fresh = false;
    lastSpot = place;
    Optional<Message> here =
        cursor
            .map(sprite -> Message.plain(name(style, sprite)))
            .map(name -> cursor.equals(selected) ? TEXTS.message("selected", name) : name);
    return style.say(
        announcement.or(() -> here).orElse(TEXTS.message("board", style.game().name())));
  }
}
