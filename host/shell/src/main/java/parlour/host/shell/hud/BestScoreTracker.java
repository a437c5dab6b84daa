package parlour.host.shell.hud;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import parlour.api.Mode;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.play.PositionView;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;

/** The record that the current game has to beat. */
public final class BestScoreTracker {
  private String playthrough = "";
  private OptionalLong others = OptionalLong.empty();
  private OptionalLong own = OptionalLong.empty();
  private boolean first;

  /** Takes on a playthrough, and what the records say of its game. */
  public void read(PositionView view, GameResults results) {
    Mode mode = view.mode();
    GameResults same =
        results
            .sharingRecordsWith(mode, view.deal())
            .where(result -> mode.levels() == 0 || result.isWon());
    playthrough = view.id();
    others = value(same.where(result -> !result.id().equals(playthrough)).best(mode));
    own = value(same.where(result -> result.id().equals(playthrough)).best(mode));
    first =
        results
            .in(mode)
            .where(result -> !result.id().equals(playthrough) && result.turns() > 0)
            .results()
            .isEmpty();
  }

  /** Whether this is the player's first game in its mode. */
  public boolean isFirstGame(PositionView view) {
    return isOf(view) && first;
  }

  /** The record, counting the standing that is being shown. */
  public OptionalLong with(PositionView view, Standing shown) {
    if (!isOf(view)) {
      return OptionalLong.empty();
    }
    if (counts(view, shown)) {
      own = better(view, own, OptionalLong.of(result(view, shown)));
    }
    return better(view, others, own);
  }

  /** Whether this position beats a record that another game set. */
  public boolean isBeatenBy(PositionView view) {
    return isOf(view)
        && counts(view, view.standing())
        && others.isPresent()
        && !better(view, others, OptionalLong.of(result(view, view.standing()))).equals(others);
  }

  private boolean isOf(PositionView view) {
    return view.id().equals(playthrough);
  }

  private static long result(PositionView view, Standing standing) {
    return view.mode().isTimeResult() ? view.result() : standing.result();
  }

  private static boolean counts(PositionView view, Standing standing) {
    return view.earns()
        && ((!view.mode().isLowerBetter()
                && view.mode().levels() == 0
                && view.deal().packLevel().isEmpty())
            || standing.status() == Status.WON);
  }

  private static OptionalLong better(PositionView view, OptionalLong one, OptionalLong other) {
    LongStream both = LongStream.concat(one.stream(), other.stream());
    return view.mode().isLowerBetter() ? both.min() : both.max();
  }

  private static OptionalLong value(Optional<GameResult> result) {
    return result.stream().mapToLong(GameResult::value).findAny();
  }
}
