package parlour.host.cli.check;

import java.util.function.LongSupplier;

/** What one check has tried and found so far. */
final class CheckRun {
  private final Violations violations = new Violations();
  private final long firstSeed;
  private final LongSupplier nanoClock;
  private int deals;
  private int positions;

  CheckRun(long firstSeed, LongSupplier nanoClock) {
    this.firstSeed = firstSeed;
    this.nanoClock = nanoClock;
  }

  /** Counts a deal, and gives its seed. */
  long nextSeed() {
    return firstSeed + deals++;
  }

  void addPositions(int tried) {
    positions += tried;
  }

  int deals() {
    return deals;
  }

  int positions() {
    return positions;
  }

  Violations violations() {
    return violations;
  }

  /** The clock that moves are timed by. */
  LongSupplier nanoClock() {
    return nanoClock;
  }
}
