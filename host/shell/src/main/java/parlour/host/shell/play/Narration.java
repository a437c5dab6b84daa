package parlour.host.shell.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.api.Counter;
import parlour.api.Move;
import parlour.api.Spot;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;

/** Puts what happens on the board into words, for screen readers. */
final class Narration {
  private Narration() {}

  /** A move as a person would say it. */
  static Message move(Move move, PositionView view, Function<Spot, String> names) {
    MessageBundle texts = Seat.TEXTS;
    if (move instanceof Move.Tap tap) {
      return texts.message("move.tap", names.apply(tap.spot()));
    } else if (move instanceof Move.Mark mark) {
      return texts.message("move.mark", names.apply(mark.spot()));
    } else if (move instanceof Move.Swap swap) {
      return texts.message("move.swap", names.apply(swap.first()), names.apply(swap.second()));
    } else if (move instanceof Move.Drag drag) {
      return texts.message("move.drag", names.apply(drag.from()), names.apply(drag.to()));
    } else if (move instanceof Move.Slide slide) {
      return texts.message("move." + slide.direction().name().toLowerCase(Locale.ROOT));
    } else if (move instanceof Move.Use use) {
      return action(view, use.action());
    }
    return texts.message("move.tick");
  }

  static Message action(PositionView view, String id) {
    return view.game().texts().find("action." + id).orElse(Message.plain(id));
  }

  /** What was done, the score, the counters that it changed, and the end if it has come. */
  static Message result(Message done, @Nullable PositionView before, PositionView view) {
    List<Message> facts = new ArrayList<>();
    facts.add(figure(Scoreboard.scoreName(view), Counter.of("score", view.standing().score())));
    for (Counter counter : view.standing().counters()) {
      if (before == null || !before.standing().counters().contains(counter)) {
        facts.add(figure(view.game().texts().message(counter.name()), counter));
      }
    }
    if (!view.isPlaying()) {
      facts.add(ending(view));
    }
    return Seat.TEXTS.message("narration", done, facts);
  }

  static Message ending(PositionView view) {
    String status = view.standing().status().name().toLowerCase(Locale.ROOT);
    return view.game()
        .texts()
        .find("mode." + view.mode().id() + "." + status)
        .orElse(Seat.TEXTS.message("ending." + status));
  }

  static Message figure(Message name, Counter counter) {
    return counter.target().isPresent()
        ? Seat.TEXTS.message("figure.goal", name, counter.value(), counter.target().getAsLong())
        : Seat.TEXTS.message("figure", name, counter.value());
  }
}
