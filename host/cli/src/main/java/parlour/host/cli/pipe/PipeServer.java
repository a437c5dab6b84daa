package parlour.host.cli.pipe;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.runtime.IllegalMoveException;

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
      return PipeReplies.error(error.reason());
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
    boolean withDetails = request.isOn("details");
    switch (verb.strip().toLowerCase(Locale.ROOT)) {
      case "new" -> switchTo(deal(request));
      case "resume" -> switchTo(playthroughs.resume(games.require(request.text("game"))));
      case "move" -> play(request);
      case "undo" -> current().undo();
      case "redo" -> current().redo();
      case "look" -> current();
      case "hint" -> {
        return hint(request, withDetails);
      }
      default -> throw TEXTS.error("verb", verb);
    }
    current().letOpponentMove();
    return PipeReplies.position(current(), withDetails);
  }

  private void play(PipeRequest request) {
    Playthrough game = current();
    Optional<String> solution = request.optionalText("solution");
    if (solution.isEmpty() || request.optionalText("move").isPresent()) {
      game.play(move(request.text("move")), false);
      return;
    }
    List<Move> moves = game.readSolution(solution.get());
    for (int played = 0; played < moves.size(); played++) {
      try {
        game.playForPlayer(moves.get(played), false);
      } catch (IllegalMoveException refused) {
        throw TEXTS.error("solution", played, refused.reason());
      }
      game.letOpponentMove();
    }
  }

  private Playthrough deal(PipeRequest request) {
    request.rejectMisspeltKeys("game", "mode", "seed", "options", "position", "pack", "save");
    Game game = games.require(request.text("game"));
    DealRequest dealRequest =
        new DealRequest(
            request.optionalText("mode"),
            request.texts("options"),
            request.number("seed"),
            request.optionalText("position"),
            request.optionalText("pack"));
    Deal deal = Deals.validate(games, game, dealRequest);
    return request.isOn("save")
        ? playthroughs.start(game, deal)
        : playthroughs.practise(game, deal);
  }

  private JsonObject hint(PipeRequest request, boolean withDetails) {
    request.rejectMisspeltKeys("millis");
    long millis = request.number("millis").orElse(DEFAULT_HINT_MILLIS);
    if (millis < 0 || millis > MAX_HINT_MILLIS) {
      throw TEXTS.error("millis", millis, MAX_HINT_MILLIS);
    }
    Advice advice = current().advise(Budget.of(Duration.ofMillis(millis)));
    return PipeReplies.hint(current(), advice, withDetails);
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
}
