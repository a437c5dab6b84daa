package parlour.host.stage;

import java.util.Optional;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/** What screen readers say of a board. */
final class Voice {
  private static final Phrasebook TEXTS = Phrasebook.beside(Voice.class);

  private Optional<Message> news = Optional.empty();
  private Optional<Spot> lastPlace = Optional.empty();
  private boolean fresh;

  /** A sprite's name, with its place. */
  static String name(Outfit outfit, Sprite sprite) {
    String name = outfit.say(sprite.name().orElse(Text.plain(sprite.look())));
    if (sprite.spot().isEmpty()) {
      return name;
    }
    Spot spot = sprite.spot().get();
    return outfit.say(
        spot.isOnGrid(Integer.MAX_VALUE, Integer.MAX_VALUE)
            ? TEXTS.message("cell", name, spot.row() + 1, spot.column() + 1)
            : TEXTS.message("spot", name, spot));
  }

  void announce(Message news) {
    this.news = Optional.of(news);
    fresh = true;
  }

  /** The latest news until the cursor moves on, and then what the cursor stands on. */
  String words(Outfit outfit, Optional<Sprite> cursor, Optional<Sprite> selected) {
    Optional<Spot> place = cursor.flatMap(Sprite::spot);
    if (!fresh && (!place.equals(lastPlace) || selected.isPresent())) {
      news = Optional.empty();
    }
    fresh = false;
    lastPlace = place;
    Optional<Message> here =
        cursor
            .map(sprite -> Message.plain(name(outfit, sprite)))
            .map(name -> cursor.equals(selected) ? TEXTS.message("selected", name) : name);
    return outfit.say(news.or(() -> here).orElse(TEXTS.message("board", outfit.game().name())));
  }
}
