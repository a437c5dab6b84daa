package parlour.game2048.advisor;

import java.util.Locale;
import java.util.stream.DoubleStream;
import parlour.game2048.engine.Variant;

/** Prints how many moves a second the advisor's playouts make: the median of seven rounds. */
public final class PlayoutBenchmark {
  private static final int ROUNDS = 7;
  private static final long MOVES_A_ROUND = 10_000_000;
  private static final long TWO_TWOS = 0x11;

  private PlayoutBenchmark() {}

  public static void main(String[] arguments) {
    Playouts playouts = new Playouts(Variant.CLASSIC);
    double[] rates = DoubleStream.generate(() -> round(playouts)).limit(ROUNDS).sorted().toArray();
    System.out.printf(Locale.ROOT, "%.0f moves a second%n", rates[ROUNDS / 2]);
  }

  private static double round(Playouts playouts) {
    long start = System.nanoTime();
    long moves = 0;
    while (moves < MOVES_A_ROUND) {
      moves += playouts.playOut(TWO_TWOS);
    }
    return moves * 1e9 / (System.nanoTime() - start);
  }
}
