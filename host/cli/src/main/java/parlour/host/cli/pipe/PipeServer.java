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
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

/** Answers requests about one game at a time, always in English. See docs/commands.md. */
final class PipeServer implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(PipeServer.class);
  private static final long DEFAULT_HINT_MILLIS = 100;
  private static final long MAX_HINT_MILLIS = 600_000;

  private final Games games;
  private final Playthroughs playthroughs;
  private @Nullable Playthrough playthrough;

  PipeServer(Games games, Playthroughs playthroughs) {
    this.games = games;
    this.playthroughs = playthroughs;
  }

  /** Answers each line until the input ends, or nobody reads the output any more. */
  void serve(InputStream in, PrintStream out) throws IOException {
    BoundedLineReader reader = new BoundedLineReader(in);
    for (Optional<String> line = reader.next(); line.isPresent(); line = reader.next()) {
      out.print(answer(line.get()) + "\n");
      if (out.checkError()) {
        return;
      }
    }
  }

  JsonObject answer(String line) {
    try {
      return execute(PipeRequest.parse(line));
    } catch (UserFacingException error) {
      JsonObject reply = new JsonObject();
      reply.addProperty("ok", false);
      reply.addProperty("error", error.reason().toString());
      return reply;
    }
  }

  @Override
  public void close() {
    if (playthrough != null) {
      playthrough.close();
    }
  }

  private JsonObject execute(PipeRequest request) {
    String verb = request.text("do");
    switch (verb.strip().toLowerCase(Locale.ROOT)) {
      case "new" -> switchTo(deal(request));
      case "resume" -> switchTo(playthroughs.resume(games.require(request.text("game"))));
      case "move" -> current().play(move(request.text("move")), false);
      case "undo" -> current().undo();
      case "redo" -> current().redo();
      case "look" -> current();
      case "hint" -> {
        return hint(request);
      }
      default -> throw TEXTS.error("verb", verb);
    }
    current().letOpponentMove();
    return describe(current());
  }

  private Playthrough deal(PipeRequest request) {
    request.rejectMisspeltKeys("game", "mode", "seed", "options", "position", "save");
    Game game = games.require(request.text("game"));
    DealRequest dealRequest =
        new DealRequest(
            request.optionalText("mode"),
            request.texts("options"),
            request.number("seed"),
            request.optionalText("position"));
    Deal deal = Deals.validate(game, dealRequest);
    return request.isOn("save")
        ? playthroughs.start(game, deal)
        : playthroughs.practise(game, deal);
  }

  private JsonObject hint(PipeRequest request) {
    request.rejectMisspeltKeys("millis");
    long millis = request.number("millis").orElse(DEFAULT_HINT_MILLIS);
    if (millis < 0 || millis > MAX_HINT_MILLIS) {
      throw TEXTS.error("millis", millis, MAX_HINT_MILLIS);
    }
    Advice advice = current().advise(Budget.of(Duration.ofMillis(millis)));
    JsonObject reply = describe(current());
    advice.move().ifPresent(move -> reply.addProperty("hint", move.toString()));
    reply.addProperty("outlook", word(advice.outlook()));
    return reply;
  }

  private void switchTo(Playthrough next) {
    close();
    playthrough = next;
  }

  private Playthrough current() {
    if (playthrough == null) {
      throw TEXTS.error("no-game");
    }
    if (playthrough.isClosed()) {
      throw TEXTS.error("gone", playthrough.view().game().id());
    }
    return playthrough;
  }

  private static Move move(String typed) {
    try {
      return Move.parse(TypedText.normalise(typed));
    } catch (IllegalArgumentException bad) {
      throw TEXTS.error("move", String.valueOf(bad.getMessage()));
    }
  }

  private static JsonObject describe(Playthrough playthrough) {
    PositionView view = playthrough.view();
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
