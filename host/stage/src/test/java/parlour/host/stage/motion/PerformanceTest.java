package parlour.host.stage.motion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.host.core.play.Beat;
import parlour.host.core.script.Pose;
import parlour.host.core.script.Scripts;
import parlour.host.core.script.Sound;

class PerformanceTest {
  private static final String SCRIPTS =
      """
      {"cues": {
        "deal": {"*": {"enter": {"millis": 0}}},
        "fall": {"*": {"move": {"millis": 100, "easing": "linear",
                                "stagger": {"by": "row", "millis": 50}}}},
        "clear": {"*": {"leave": {"millis": 100, "sound": "clear", "particles": {"count": 100}},
                        "change": {"delay": 40, "millis": 20}},
                  "p": {"enter": {"millis": 500, "opacity": [1, 0], "linger": true}}},
        "flip": {"*": {"change": {"delay": 20, "millis": 100, "swapAt": 0.5}}},
        "*": {"*": {"move": {"millis": 100, "easing": "linear"}}}}}
      """;

  private final List<String> heard = new ArrayList<>();
  private boolean painted = true;
  private final Performance performance =
      new Performance(
          new Performance.House() {
            @Override
            public boolean isReady(Scene scene) {
              return painted;
            }

            @Override
            public void sound(Sound sound, int rise) {
              heard.add(sound.role() + "+" + rise);
            }
          });

  @Test
  void aMoverTravelsOverThoseThatStayAndThenAllIsStill() {
    deal("ab.");
    performance.play(List.of(beat("move", ".ba")));

    performance.advance(50);
    assertThat(x("a")).isEqualTo(1);
    assertThat(performance.stacking().raised()).containsExactly(actor("a"));

    performance.advance(50);
    assertThat(x("a")).isEqualTo(2);
    assertThat(performance.isOver()).isTrue();
    assertThat(performance.isMoving()).isFalse();
  }

  @Test
  void aBeatWaitsForTheOneBeforeAndOneWithNoDifferenceTakesNoTime() {
    deal("a..");
    performance.play(List.of(beat("x", "a.."), beat("x", ".a."), beat("move", "..a")));

    performance.advance(60);
    assertThat(x("a")).isCloseTo(0.6, within(1e-9));
    performance.advance(60);
    assertThat(x("a")).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void aStaggerCountsFromTheFirstSpriteThatHasTheEffect() {
    deal("c./a./b.");
    performance.play(List.of(beat("fall", "c./.a/.b")));

    performance.advance(75);

    assertThat(List.of(x("a"), x("b"))).containsExactly(0.75, 0.25);
  }

  @Test
  void aNewLookShowsOnceItsDelayIsOver() {
    deal("a");
    performance.play(List.of(beat("clear", "A")));

    performance.advance(30);
    assertThat(performance.placement(actor("a")).sprite().shades()).isEmpty();
    performance.advance(15);
    assertThat(performance.placement(actor("a")).sprite().shades()).containsExactly(Shade.COVERED);
  }

  @Test
  void aFlipShowsItsNewLookHalfWay() {
    deal("a");
    performance.play(List.of(beat("flip", "A")));

    performance.advance(65);
    assertThat(performance.placement(actor("a")).sprite().shades()).isEmpty();
    performance.advance(10);
    assertThat(performance.placement(actor("a")).sprite().shades()).containsExactly(Shade.COVERED);
  }

  @Test
  void aBeatIsToGoUntilItHasEnded() {
    deal("a..");
    performance.play(List.of(beat("x", ".a."), beat("move", "..a")));

    performance.advance(90);
    assertThat(performance.beatsToGo()).isEqualTo(2);
    performance.advance(20);
    assertThat(performance.beatsToGo()).isEqualTo(1);
    performance.advance(100);
    assertThat(performance.beatsToGo()).isZero();
  }

  @Test
  void newInputHurriesToTheEndWithoutAJump() {
    deal("a....");
    performance.play(List.of(beat("x", ".a..."), beat("x", "..a.."), beat("move", "....a")));
    performance.advance(10);

    performance.hurry();
    assertThat(x("a")).isCloseTo(0.1, within(1e-9));
    assertThat(performance.isOver()).isTrue();

    performance.advance(70);
    assertThat(x("a")).isEqualTo(4);
  }

  @Test
  void aLingeringEffectHoldsUpNothingAndOutlivesItsSprite() {
    deal("a.");
    performance.play(List.of(beat("clear", "ap"), beat("move", "a.")));

    performance.advance(250);
    assertThat(performance.isOver()).isTrue();
    assertThat(performance.placement(actor("p")).pose().opacity()).isBetween(0.1, 0.9);

    performance.advance(250);
    assertThat(keys()).containsExactly("a");
  }

  @Test
  void ticksNeitherHurryACascadeNorPileUpBehindIt() {
    deal("a../b..");
    performance.play(List.of(beat("x", ".a./b.."), beat("move", "..a/b..")));
    performance.advance(10);
    for (int tick = 0; tick < 1000; tick++) {
      performance.tick(List.of(beat("move", tick % 2 == 0 ? "..a/.b." : "..a/..b")));
    }

    performance.advance(40);
    assertThat(List.of(x("a"), x("b"))).containsExactly(0.5, 0.0);

    for (int frame = 0; frame < 16; frame++) {
      performance.advance(10);
    }
    assertThat(List.of(x("a"), x("b"))).containsExactly(2.0, 2.0);
    assertThat(performance.isMoving()).isFalse();
  }

  @Test
  void aSoundPlaysOnceABeatAndRisesInACascade() {
    deal("abcd");
    performance.play(List.of(beat("clear", "..cd"), beat("clear", "...d"), beat("move", "...d")));
    performance.advance(500);
    performance.play(List.of(beat("move", "d...")));
    performance.advance(500);

    assertThat(heard).containsExactly("clear+0", "clear+1", "pick+0");
  }

  @Test
  void sparksAreLimitedAndAllGo() {
    deal("abcdef");
    performance.play(List.of(beat("clear", "......")));

    performance.advance(10);
    assertThat(performance.stacking().all()).filteredOn(Actor::isSpark).hasSizeBetween(50, 140);

    performance.advance(1000);
    assertThat(keys()).isEmpty();
  }

  @Test
  void aBeatWaitsForItsPicturesWithoutDrawing() {
    deal("a.");
    painted = false;
    performance.play(List.of(beat("move", ".a")));

    performance.advance(500);
    assertThat(performance.isMoving()).isFalse();

    painted = true;
    performance.advance(50);
    assertThat(x("a")).isEqualTo(0.5);
  }

  @Test
  void aPointHitsASpriteWhereItIsSeen() {
    deal("a..");
    performance.play(List.of(beat("move", "..a")));
    performance.advance(50);

    assertThat(performance.keyAt(1.5, 0.5)).contains("a");
    assertThat(performance.keyAt(2.04, 0.5)).contains("a");
    assertThat(performance.keyAt(2.5, 0.5)).isEmpty();
  }

  @Test
  void aDroppedSpriteTravelsOnFromWhereItLies() {
    deal("a...");
    performance.hold("a", 2, 0);
    performance.hold(null, 0, 0);
    performance.play(List.of(beat("move", "...a")));

    performance.advance(50);

    assertThat(x("a")).isEqualTo(2.5);
  }

  @Test
  void aHeldSpriteComesToRestByItself() {
    deal("a");
    performance.hold("a", 0, 0);

    performance.advance(100);
    assertThat(performance.placement(actor("a")).pose().rotate()).isNotZero();
    performance.advance(10_000);
    assertThat(performance.isMoving()).isFalse();
  }

  @Test
  void withReducedMotionNothingTravelsOrBursts() {
    deal("ab.");
    performance.setCalm(true);
    performance.play(List.of(beat("clear", "..a")));
    performance.celebrate();

    performance.advance(10);

    assertThat(x("a")).isEqualTo(2);
    assertThat(keys()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void whateverInterruptsItTheStageEndsInTheLatestScene() {
    Random random = new Random(3);
    deal("abc..");
    for (int round = 0; round < 500; round++) {
      for (int event = random.nextInt(6); event >= 0; event--) {
        List<Beat> beats =
            Stream.generate(() -> randomBeat(random)).limit(1 + random.nextInt(3)).toList();
        switch (random.nextInt(7)) {
          case 0 -> performance.tick(beats);
          case 1 -> performance.follow(beats);
          case 2 -> performance.deal(beats.get(0).scene());
          case 3 -> performance.hurry();
          case 4 -> performance.shake(sprite -> true);
          default -> performance.play(beats);
        }
        performance.advance(random.nextInt(150));
      }
      while (performance.isMoving() || !performance.isOver()) {
        performance.advance(80);
      }
      assertThat(performance.stacking().all())
          .map(performance::placement)
          .containsExactlyInAnyOrderElementsOf(
              performance.latest().sprites().stream()
                  .map(sprite -> new Placement(sprite, sprite.box(), Pose.PLAIN, false))
                  .toList());
    }
  }

  private static Beat randomBeat(Random random) {
    List<String> cells =
        new ArrayList<>(List.of("a", "b", random.nextBoolean() ? "c" : "C", "p", ".", ".", "."));
    Collections.shuffle(cells, random);
    return beat(
        List.of("fall", "clear", "move").get(random.nextInt(3)),
        String.join("", cells.subList(0, 5)));
  }

  private void deal(String board) {
    performance.setScripts(Scripts.read("test.json", SCRIPTS.getBytes(UTF_8)));
    performance.deal(Boards.of(board));
    performance.advance(1);
  }

  private static Beat beat(String cue, String board) {
    return new Beat(cue, Boards.of(board));
  }

  private List<String> keys() {
    return performance.stacking().all().stream().map(actor -> actor.sprite().key()).toList();
  }

  private Actor actor(String key) {
    return performance.stacking().all().get(keys().indexOf(key));
  }

  private double x(String key) {
    return performance.placement(actor(key)).box().x();
  }
}
