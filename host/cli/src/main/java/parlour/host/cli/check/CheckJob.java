package parlour.host.cli.check;

import java.util.List;
import parlour.host.base.text.Message;
import parlour.host.runtime.GameJob;

/** Checks a game in the game's own process. */
record CheckJob(long seed, int positions) implements GameJob<CheckJob.Report> {
  /**
   * What a check found, as plain data.
   *
   * @param violations the lines to print for each
   */
  record Report(
      List<List<Message>> violations, int deals, int positions, List<String> modesNotWon) {}

  @Override
  public Report run(Context context) {
    GameChecker.CheckResult result =
        new GameChecker(context.game(), context::unloadAndCollect, seed, System::nanoTime)
            .check(positions);
    return new Report(
        result.violations().stream().map(Violations.Violation::lines).toList(),
        result.deals(),
        result.positions(),
        result.modesNotWon());
  }
}
