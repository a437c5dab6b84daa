package parlour.host.shell.table;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import parlour.api.Mode;
import parlour.api.Status;
import parlour.host.core.play.View;
import parlour.host.core.records.Ledger;
import parlour.host.core.records.Result;

/** The record that the game on the table is up against. */
final class Best {
  private String playthrough = "";
  private OptionalLong others = OptionalLong.empty();
  private OptionalLong own = OptionalLong.empty();
  private boolean first;

  /** Takes on a playthrough, and what the records say of its game. */
  void read(View view, Ledger ledger) {
    Mode mode = view.mode();
    Ledger same = ledger.in(view.deal().setup());
    playthrough = view.id();
    others = value(same.where(result -> !result.id().equals(playthrough)).best(mode));
    own = value(same.where(result -> result.id().equals(playthrough)).best(mode));
    first =
        ledger
            .in(mode)
            .where(result -> !result.id().equals(playthrough) && result.turns() > 0)
            .results()
            .isEmpty();
  }

  /** Whether this is the player's first game in its mode. */
  boolean isFirstGame(View view) {
    return isOf(view) && first;
  }

  /** The record, counting this position. */
  OptionalLong with(View view) {
    if (!isOf(view)) {
      return OptionalLong.empty();
    }
    if (counts(view)) {
      own = better(view, own, OptionalLong.of(view.standing().result()));
    }
    return better(view, others, own);
  }

  /** Whether this position beats a record that another game set. */
  boolean isBeatenBy(View view) {
    return isOf(view)
        && counts(view)
        && others.isPresent()
        && !better(view, others, OptionalLong.of(view.standing().result())).equals(others);
  }

  private boolean isOf(View view) {
    return view.id().equals(playthrough);
  }

  private static boolean counts(View view) {
    return view.deal().position().isEmpty()
        && (!view.mode().isLowerBetter() || view.standing().status() == Status.WON);
  }

  private static OptionalLong better(View view, OptionalLong one, OptionalLong other) {
    LongStream both = LongStream.concat(one.stream(), other.stream());
    return view.mode().isLowerBetter() ? both.min() : both.max();
  }

  private static OptionalLong value(Optional<Result> result) {
    return result.stream().mapToLong(Result::value).findAny();
  }
}
