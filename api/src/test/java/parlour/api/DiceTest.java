package parlour.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void rollSplitMix64AsTheJdkDoes() {
    for (long seed : new long[] {0, 7, -1, Long.MIN_VALUE}) {
      Dice dice = Dice.of(seed);
      SplittableRandom reference = new SplittableRandom(seed);
      for (int roll = 0; roll < 100; roll++) {
        assertThat(dice.bits()).isEqualTo(reference.nextLong());
      }
    }
  }

  @Test
  void startEachStreamWhereTheJavadocSays() {
    assertThat(Dice.forDeal(7).bits()).isEqualTo(Dice.of(mix(mix(7) + 1)).bits());
    assertThat(Dice.forMove(7, 5).bits()).isEqualTo(Dice.of(mix(mix(7) + 22)).bits());
    assertThat(Dice.forTick(7, 5).bits()).isEqualTo(Dice.of(mix(mix(7) + 23)).bits());
  }

  @Test
  void shuffleIntoEveryOrderEquallyOften() {
    Dice dice = Dice.of(1);
    Map<List<Integer>, Integer> orders = new HashMap<>();
    for (int i = 0; i < 48_000; i++) {
      orders.merge(dice.shuffled(List.of(1, 2, 3, 4)), 1, Integer::sum);
    }
    assertThat(orders.values()).hasSize(24).allSatisfy(n -> assertThat(n).isBetween(1_820, 2_180));
  }

  @Test
  void stayBelowAnyPositiveBoundAndRefuseOthers() {
    Dice dice = Dice.of(2);
    for (int bound : new int[] {1, 2, 3, 1_000, Integer.MAX_VALUE / 3 * 2, Integer.MAX_VALUE}) {
      for (int i = 0; i < 200; i++) {
        assertThat(dice.below(bound)).isBetween(0, bound - 1);
      }
    }
    assertThatIllegalArgumentException().isThrownBy(() -> dice.below(0));
  }

  /** The JDK's generator steps and then mixes, so one step back gives the bare mix. */
  private static long mix(long value) {
    return new SplittableRandom(value - 0x9e3779b97f4a7c15L).nextLong();
  }
}
