package parlour.host.plugins.blame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.runtime.GameCall;

class InquestTest {
  private static final String GAME = "a".repeat(64);

  private final PluginRegistry registry = new PluginRegistry();

  @Test
  void twoHundredKillsInsideHealthyCallsBlameNobody() {
    Random random = new Random(1);
    for (int kill = 0; kill < 200; kill++) {
      GameCall call = Trace.CALLS.get(random.nextInt(Trace.CALLS.size()));
      assertThat(diesIn(call, false, random.nextInt(3))).isEmpty();
    }
  }

  @Test
  void aGameWithTheMeansIsBlamedForTheSecondDeath() {
    assertThat(diesIn(GameCall.PLAY, true, 900)).isEmpty();
    assertThat(diesIn(GameCall.PLAY, true, 2)).containsExactly(GAME);
  }

  @Test
  void evenAGameWithTheMeansIsNotBlamedForBeingKilledWhileBusy() {
    for (int kill = 0; kill < 200; kill++) {
      assertThat(diesIn(GameCall.PLAY, true, 300 + kill)).isEmpty();
    }
  }

  @Test
  void dyingTwiceAtTheVerySamePointIsNoAccident() {
    assertThat(diesIn(GameCall.PLAY, true, 900)).isEmpty();
    assertThat(diesIn(GameCall.PLAY, true, 900)).containsExactly(GAME);
  }

  @Test
  void onlyARunThatGetsThroughTheSameCallBreaksTheRow() {
    diesIn(GameCall.PLAY, true, 0);
    judge(true, trace -> returnFrom(trace, GameCall.PLAY, 1));
    assertThat(diesIn(GameCall.PLAY, true, 0)).isEmpty();

    judge(true, trace -> returnFrom(trace, GameCall.ACTIVATION, 1));
    assertThat(diesIn(GameCall.PLAY, true, 0)).containsExactly(GAME);
  }

  @ParameterizedTest
  @CsvSource({"0, true", "1, false"})
  void aFrozenCallCountsUnlessTheGameHasComeBackFromItsLike(int returns, boolean blamed) {
    Consumer<Trace> freeze =
        trace -> {
          returnFrom(trace, GameCall.DEAL, returns);
          trace.entering(GameCall.DEAL);
          trace.overdue(GameCall.DEAL);
        };

    assertThat(judge(false, freeze)).isEmpty();
    assertThat(judge(false, freeze).contains(GAME)).isEqualTo(blamed);
  }

  @Test
  void aRunFileOfFormatOneIsRead() throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("format-1.run")) {
      Run run = new Run(ByteBuffer.wrap(sample.readAllBytes()));

      assertThat(run.isWellFormed()).isTrue();
      assertThat(run.hasEnded()).isFalse();
      assertThat(run.traces())
          .singleElement()
          .satisfies(trace -> assertThat(trace.suspectCall()).contains(GameCall.PLAY));
    }
  }

  private List<String> diesIn(GameCall call, boolean armed, int returnsBefore) {
    return judge(
        armed,
        trace -> {
          returnFrom(trace, call, returnsBefore);
          trace.entering(call);
        });
  }

  private List<String> judge(boolean armed, Consumer<Trace> life) {
    Run run = Run.blank();
    life.accept(Trace.begin(run.slot(0), GAME, armed));
    return Inquest.judge(run, registry);
  }

  private static void returnFrom(Trace trace, GameCall call, int times) {
    for (int i = 0; i < times; i++) {
      trace.entering(call);
      trace.left(call);
    }
  }
}
