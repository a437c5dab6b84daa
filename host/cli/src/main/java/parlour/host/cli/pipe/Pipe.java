package parlour.host.cli.pipe;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Standing;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Game;
import parlour.host.core.game.Games;
import parlour.host.core.play.Playthrough;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.play.View;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.TypedText;

/** Answers requests about one game at a time, always in English. See docs/commands.md. */
final class Pipe implements AutoCloseable {
  private static final Phrasebook TEXTS = Phrasebook.beside(Pipe.class);
  private static final long USUAL_MILLIS = 100;
  private static final long MOST_MILLIS = 600_000;

  private final Games games;
  private final Playthroughs playthroughs;
  private @Nullable Playthrough playthrough;

  Pipe(Games games, Playthroughs playthroughs) {
    this.games = games;
    this.playthroughs = playthroughs;
  }

  /** Answers each line until the input ends, or nobody reads the output any more. */
  void serve(InputStream in, PrintStream out) throws IOException {
    Lines lines = new Lines(in);
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      out.print(answer(line.get()) + "\n");
      if (out.checkError()) {
        return;
      }
    }
  }

  JsonObject answer(String line) {
    try {
      return carryOut(Ask.parse(line));
    } catch (Refusal refusal) {
      JsonObject reply = new JsonObject();
      reply.addProperty("ok", false);
      reply.addProperty("error", refusal.reason().toString());
      return reply;
    }
  }

  @Override
  public void close() {
    if (playthrough != null) {
      playthrough.close();
    }
  }

  private JsonObject carryOut(Ask ask) {
    String verb = ask.text("do");
    switch (verb.strip().toLowerCase(Locale.ROOT)) {
      case "new" -> sitDown(deal(ask));
      case "resume" -> sitDown(playthroughs.resume(games.require(ask.text("game"))));
      case "move" -> current().play(move(ask.text("move")), false);
      case "undo" -> current().undo();
      case "redo" -> current().redo();
      case "look" -> current();
      case "hint" -> {
        return hint(ask);
      }
      default -> throw TEXTS.refusal("verb", verb);
    }
    current().letOpponentMove();
    return describe(current());
  }

  private Playthrough deal(Ask ask) {
    ask.expect("game", "mode", "seed", "options", "position", "save");
    Game game = games.require(ask.text("game"));
    Wish wish =
        new Wish(
            ask.optionalText("mode"),
            ask.texts("options"),
            ask.number("seed"),
            ask.optionalText("position"));
    Deal deal = Deals.grant(game, wish);
    return ask.isOn("save") ? playthroughs.start(game, deal) : playthroughs.practise(game, deal);
  }

  private JsonObject hint(Ask ask) {
    ask.expect("millis");
    long millis = ask.number("millis").orElse(USUAL_MILLIS);
    if (millis < 0 || millis > MOST_MILLIS) {
      throw TEXTS.refusal("millis", millis, MOST_MILLIS);
    }
    Advice advice = current().advise(Budget.of(Duration.ofMillis(millis)));
    JsonObject reply = describe(current());
    advice.move().ifPresent(move -> reply.addProperty("hint", move.toString()));
    reply.addProperty("outlook", word(advice.outlook()));
    return reply;
  }

  private void sitDown(Playthrough next) {
    close();
    playthrough = next;
  }

  private Playthrough current() {
    if (playthrough == null) {
      throw TEXTS.refusal("no-game");
    }
    if (playthrough.isClosed()) {
      throw TEXTS.refusal("gone", playthrough.view().game().id());
    }
    return playthrough;
  }

  private static Move move(String typed) {
    try {
      return Move.parse(TypedText.plain(typed));
    } catch (IllegalArgumentException bad) {
      throw TEXTS.refusal("move", String.valueOf(bad.getMessage()));
    }
  }

  private static JsonObject describe(Playthrough playthrough) {
    View view = playthrough.view();
    Standing standing = view.standing();
    JsonArray moves = new JsonArray();
    view.moves().forEach(move -> moves.add(move.toString()));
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
    reply.add("moves", moves);
    reply.add("counters", counters);
    reply.addProperty("saved", playthrough.isSaved());
    return reply;
  }

  private static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
