package parlour.host.play.records;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;

/** The line that a player sends to friends about a daily. It gives nothing of the deal away. */
public final class DailyShare {
  private static final MessageBundle TEXTS = MessageBundle.beside(DailyShare.class);

  private DailyShare() {}

  /** Such as "Parlour daily 2026-12-27 · 2048 · Gold · 246 moves in 4:12 · 3 days in a row". */
  public static Optional<Message> text(Game game, LocalDate date, GameResults results) {
    if (!results.isEarned(date)) {
      return Optional.empty();
    }
    GameResults finished =
        results.onDay(date).where(result -> result.earns() && result.isFinished());
    GameResults counted = finished.wins() > 0 ? finished.where(GameResult::isWon) : finished;
    GameResult first = counted.results().get(0);
    GameResult best =
        game.info().mode(first.deal().setup().mode()).flatMap(counted::best).orElse(first);
    String verdict =
        results
            .medal(game.info(), date)
            .map(medal -> medal.name().toLowerCase(Locale.ROOT))
            .orElse("finished");
    return Optional.of(
        TEXTS.message(
            "share",
            date.toString(),
            game.name(),
            TEXTS.message("share." + verdict),
            TEXTS.message(
                best.assisted() ? "share.assisted" : "share.moves",
                best.turns(),
                clock(best.time())),
            TEXTS.message("share.streak", results.dailyStreak(date).current())));
  }

  private static String clock(Duration time) {
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }
}
