package parlour.host.cli.pipe;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import parlour.api.ActionState;
import parlour.api.Advice;
import parlour.api.Standing;
import parlour.host.base.text.Message;
import parlour.host.play.Playthrough;
import parlour.host.play.PositionView;

/**
 * The pipe's replies. A bot that asks for no details gets the keys of the first release, and only a
 * pack or an explained hint adds to them.
 */
final class PipeReplies {
  private PipeReplies() {}

  static JsonObject error(Message reason) {
    JsonObject reply = new JsonObject();
    reply.addProperty("ok", false);
    reply.addProperty("error", reason.toString());
    return reply;
  }

  static JsonObject position(Playthrough playthrough, boolean withDetails) {
    PositionView view = playthrough.view();
    Standing standing = view.standing();
    JsonObject counters = new JsonObject();
    standing.counters().forEach(counter -> counters.addProperty(counter.id(), counter.value()));

    JsonObject reply = new JsonObject();
    reply.addProperty("ok", true);
    reply.addProperty("game", view.game().id());
    reply.addProperty("version", view.game().version());
    reply.addProperty("mode", view.mode().id());
    reply.addProperty("seed", view.deal().seed());
    reply.addProperty("status", word(standing.status()));
    reply.addProperty("score", standing.score());
    reply.addProperty("stars", standing.stars());
    reply.addProperty("turn", view.turn());
    reply.addProperty("position", view.board().position().orElse(""));
    reply.add("moves", strings(view.moves()));
    reply.add("counters", counters);
    reply.addProperty("saved", playthrough.isSaved());
    view.deal()
        .packLevel()
        .ifPresent(
            level -> {
              reply.addProperty("pack", level.pack());
              reply.addProperty("level", level.number());
            });
    if (withDetails) {
      reply.add("details", details(playthrough));
    }
    return reply;
  }

  static JsonObject hint(Playthrough playthrough, Advice advice, boolean withDetails) {
    JsonObject reply = position(playthrough, withDetails);
    advice.move().ifPresent(move -> reply.addProperty("hint", move.toString()));
    reply.addProperty("outlook", word(advice.outlook()));
    advice
        .reason()
        .ifPresent(
            reason -> {
              reply.addProperty(
                  "why", playthrough.view().game().texts().message(reason).toString());
              reply.add("spots", strings(advice.spots()));
            });
    return reply;
  }

  private static JsonObject details(Playthrough playthrough) {
    PositionView view = playthrough.view();
    Standing standing = view.standing();
    JsonObject actions = new JsonObject();
    for (ActionState state : standing.actions()) {
      JsonObject action = new JsonObject();
      state.count().ifPresent(count -> action.addProperty("count", count));
      action.addProperty("on", state.on());
      actions.add(state.action(), action);
    }
    JsonObject keys = new JsonObject();
    new TreeMap<>(standing.keyInks()).forEach((key, ink) -> keys.addProperty(key, word(ink)));

    JsonObject details = new JsonObject();
    details.addProperty("ms", view.time().toMillis());
    details.add("actions", actions);
    details.add("keys", keys);
    view.tickInterval().ifPresent(interval -> details.addProperty("tickMs", interval.toMillis()));
    standing
        .reason()
        .ifPresent(
            reason ->
                details.addProperty("reason", view.game().texts().message(reason).toString()));
    if (view.game().description().hasSolutionNotation()) {
      details.addProperty("solution", playthrough.writeSolution());
    }
    return details;
  }

  private static JsonArray strings(List<?> values) {
    JsonArray array = new JsonArray();
    values.forEach(value -> array.add(value.toString()));
    return array;
  }

  private static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
