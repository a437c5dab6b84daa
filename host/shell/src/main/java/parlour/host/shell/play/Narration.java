package parlour.host.shell.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.api.Counter;
import parlour.api.Move;
import parlour.api.Spot;
import parlour.host.base.kind.MoveKind;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.ending.EndingTexts;
import parlour.host.shell.hud.Counters;

/** Puts what happens on the board into words, for screen readers. */
final class Narration {
  private static final MessageBundle TEXTS = MessageBundle.beside(Narration.class);

  private Narration() {}

  /** A move as a person would say it. */
  static Message move(Move move, PositionView view, Function<Spot, String> names) {
    return switch (MoveKind.of(move)) {
      case TAP -> TEXTS.message("move.tap", names.apply(((Move.Tap) move).spot()));
      case MARK -> TEXTS.message("move.mark", names.apply(((Move.Mark) move).spot()));
      case SWAP -> {
        Move.Swap swap = (Move.Swap) move;
        yield TEXTS.message("move.swap", names.apply(swap.first()), names.apply(swap.second()));
      }
      case DRAG -> {
        Move.Drag drag = (Move.Drag) move;
        yield TEXTS.message("move.drag", names.apply(drag.from()), names.apply(drag.to()));
      }
      case SLIDE ->
          TEXTS.message("move." + ((Move.Slide) move).direction().name().toLowerCase(Locale.ROOT));
      case USE -> action(view, ((Move.Use) move).action());
      case USE_AT -> {
        Move.UseAt use = (Move.UseAt) move;
        yield TEXTS.message("move.use-at", action(view, use.action()), names.apply(use.spot()));
      }
      case STROKE -> {
        List<Spot> path = ((Move.Stroke) move).path();
        yield TEXTS.message(
            ((Move.Stroke) move).marking() ? "move.mark-stroke" : "move.stroke",
            names.apply(path.get(0)),
            names.apply(path.get(path.size() - 1)));
      }
      case TYPE -> {
        Move.Type type = (Move.Type) move;
        yield type.spot()
            .map(spot -> TEXTS.message("move.type-at", type.text(), names.apply(spot)))
            .orElse(TEXTS.message("move.type", type.text()));
      }
      case TICK -> TEXTS.message("move.tick");
    };
  }

  /** Whether the board can point a move out, so that a hint needs no written words. */
  static boolean isShownOnBoard(Move move) {
    return switch (MoveKind.of(move)) {
      case TAP, MARK, SWAP, DRAG, SLIDE, STROKE -> true;
      case USE, USE_AT, TYPE, TICK -> false;
    };
  }

  static Message action(PositionView view, String id) {
    return view.game().texts().find("action." + id).orElse(Message.plain(id));
  }

  /** What was done, the score, the counters that it changed, and the end if it has come. */
  static Message result(Message done, @Nullable PositionView before, PositionView view) {
    List<Message> facts = new ArrayList<>();
    facts.add(
        Counters.describe(
            Counters.scoreName(view.game(), view.mode()),
            Counter.of("score", view.standing().score())));
    for (Counter counter : view.standing().counters()) {
      if (counter.role() != Counter.Role.DETAIL
          && (before == null || !before.standing().counters().contains(counter))) {
        facts.add(Counters.describe(view.game().texts().message(counter.name()), counter));
      }
    }
    if (!view.isPlaying()) {
      facts.add(EndingTexts.heading(view));
    }
    return TEXTS.message("narration", done, facts);
  }
}
