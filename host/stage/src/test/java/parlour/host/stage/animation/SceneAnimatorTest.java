package parlour.host.stage.animation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.art.script.AnimationScripts;
import parlour.host.art.script.Pose;
import parlour.host.art.script.SoundRole;
import parlour.host.runtime.Beat;

class SceneAnimatorTest {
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
  private final List<String> started = new ArrayList<>();
  private boolean painted = true;
  private final SceneAnimator animator =
      new SceneAnimator(
          new SceneAnimator.AnimationOutput() {
            @Override
            public boolean isReady(Scene scene) {
              return painted;
            }

            @Override
            public void sound(SoundRole sound, int rise) {
              heard.add(sound.role() + "+" + rise);
            }

            @Override
            public void started(Beat beat) {
              started.add(beat.cue());
            }
          });

  @Test
  void aMoverTravelsOverThoseThatStayAndThenAllIsStill() {
    deal("ab.");
    animator.play(List.of(beat("move", ".ba")));

    animator.advance(50);
    assertThat(x("a")).isEqualTo(1);
    assertThat(animator.drawOrder().raised()).containsExactly(animated("a"));

    animator.advance(50);
    assertThat(x("a")).isEqualTo(2);
    assertThat(animator.isOver()).isTrue();
    assertThat(animator.isMoving()).isFalse();
  }

  @Test
  void aBeatWaitsForTheOneBeforeAndOneWithNoDifferenceTakesNoTime() {
    deal("a..");
    animator.play(List.of(beat("x", "a.."), beat("x", ".a."), beat("move", "..a")));

    animator.advance(60);
    assertThat(x("a")).isCloseTo(0.6, within(1e-9));
    animator.advance(60);
    assertThat(x("a")).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void aStaggerCountsFromTheFirstSpriteThatHasTheEffect() {
    deal("c./a./b.");
    animator.play(List.of(beat("fall", "c./.a/.b")));

    animator.advance(75);

    assertThat(List.of(x("a"), x("b"))).containsExactly(0.75, 0.25);
  }

  @Test
  void aNewLookShowsOnceItsDelayIsOver() {
    deal("a");
    animator.play(List.of(beat("clear", "A")));

    animator.advance(30);
    assertThat(animator.frame(animated("a")).sprite().shades()).isEmpty();
    animator.advance(15);
    assertThat(animator.frame(animated("a")).sprite().shades()).containsExactly(Shade.COVERED);
  }

  @Test
  void aFlipShowsItsNewLookHalfWay() {
    deal("a");
    animator.play(List.of(beat("flip", "A")));

    animator.advance(65);
    assertThat(animator.frame(animated("a")).sprite().shades()).isEmpty();
    animator.advance(10);
    assertThat(animator.frame(animated("a")).sprite().shades()).containsExactly(Shade.COVERED);
  }

  @Test
  void aBeatIsToGoUntilItHasEnded() {
    deal("a..");
    animator.play(List.of(beat("x", ".a."), beat("move", "..a")));

    animator.advance(90);
    assertThat(animator.beatsToGo()).isEqualTo(2);
    animator.advance(20);
    assertThat(animator.beatsToGo()).isEqualTo(1);
    animator.advance(100);
    assertThat(animator.beatsToGo()).isZero();
  }

  @Test
  void beatsAreReportedAsTheyStartButNotThoseSkippedOrRefused() {
    deal("a...");
    animator.play(List.of(beat("first", ".a.."), beat("second", "..a."), beat("last", "...a")));
    animator.advance(90);
    assertThat(started).containsExactly("deal", "first");

    animator.hurry();
    animator.refuse(List.of(beat("refused", "a...")));
    animator.advance(500);
    assertThat(started).containsExactly("deal", "first", "last");
  }

  @Test
  void newInputHurriesToTheEndWithoutAJump() {
    deal("a....");
    animator.play(List.of(beat("x", ".a..."), beat("x", "..a.."), beat("move", "....a")));
    animator.advance(10);

    animator.hurry();
    assertThat(x("a")).isCloseTo(0.1, within(1e-9));
    assertThat(animator.isOver()).isTrue();

    animator.advance(70);
    assertThat(x("a")).isEqualTo(4);
  }

  @Test
  void aLingeringEffectHoldsUpNothingAndOutlivesItsSprite() {
    deal("a.");
    animator.play(List.of(beat("clear", "ap"), beat("move", "a.")));

    animator.advance(250);
    assertThat(animator.isOver()).isTrue();
    assertThat(animator.frame(animated("p")).pose().opacity()).isBetween(0.1, 0.9);

    animator.advance(250);
    assertThat(keys()).containsExactly("a");
  }

  @Test
  void ticksNeitherHurryACascadeNorPileUpBehindIt() {
    deal("a../b..");
    animator.play(List.of(beat("x", ".a./b.."), beat("move", "..a/b..")));
    animator.advance(10);
    for (int tick = 0; tick < 1000; tick++) {
      animator.tick(List.of(beat("move", tick % 2 == 0 ? "..a/.b." : "..a/..b")));
    }

    animator.advance(40);
    assertThat(List.of(x("a"), x("b"))).containsExactly(0.5, 0.0);

    for (int frame = 0; frame < 16; frame++) {
      animator.advance(10);
    }
    assertThat(List.of(x("a"), x("b"))).containsExactly(2.0, 2.0);
    assertThat(animator.isMoving()).isFalse();
  }

  @Test
  void aSoundPlaysOnceABeatAndRisesInACascade() {
    deal("abcd");
    animator.play(List.of(beat("clear", "..cd"), beat("clear", "...d"), beat("move", "...d")));
    animator.advance(500);
    animator.play(List.of(beat("move", "d...")));
    animator.advance(500);

    assertThat(heard).containsExactly("clear+0", "clear+1", "pick+0");
  }

  @Test
  void particlesAreLimitedAndAllGo() {
    deal("abcdef");
    animator.play(List.of(beat("clear", "......")));

    animator.advance(10);
    assertThat(animator.drawOrder().all())
        .filteredOn(AnimatedSprite::isParticle)
        .hasSizeBetween(50, 140);

    animator.advance(1000);
    assertThat(keys()).isEmpty();
  }

  @Test
  void aBeatWaitsForItsPicturesWithoutDrawing() {
    deal("a.");
    painted = false;
    animator.play(List.of(beat("move", ".a")));

    animator.advance(500);
    assertThat(animator.isMoving()).isFalse();

    painted = true;
    animator.advance(50);
    assertThat(x("a")).isEqualTo(0.5);
  }

  @Test
  void aPointHitsASpriteWhereItIsSeen() {
    deal("a..");
    animator.play(List.of(beat("move", "..a")));
    animator.advance(50);

    assertThat(animator.keyAt(1.5, 0.5)).contains("a");
    assertThat(animator.keyAt(2.04, 0.5)).contains("a");
    assertThat(animator.keyAt(2.5, 0.5)).isEmpty();
  }

  @Test
  void aDroppedSpriteTravelsOnFromWhereItLies() {
    deal("a...");
    animator.hold("a", 2, 0);
    animator.hold(null, 0, 0);
    animator.play(List.of(beat("move", "...a")));

    animator.advance(50);

    assertThat(x("a")).isEqualTo(2.5);
  }

  @Test
  void aHeldSpriteCarriesItsDescendantsEvenInACycle() {
    deal("abcd");
    animator.follow(
        List.of(
            new Beat(
                "move",
                edit(
                    "abcd",
                    sprite ->
                        sprite.withParent(
                            Map.of("a", "c", "b", "a", "c", "b")
                                .getOrDefault(sprite.key(), "none"))))));
    animator.advance(1);
    animator.hold("b", 0, 2);

    assertThat(animator.drawOrder().raised())
        .map(each -> animator.frame(each).pose().y())
        .containsExactly(2.0, 2.0, 2.0);
    assertThat(animator.frame(animated("d")).pose()).isEqualTo(Pose.PLAIN);
  }

  @Test
  void aSpriteTurnsTheShortWayRoundAndIsHitWhereItLies() {
    Sprite bar = Sprite.of("a", new Box(0, 1.4, 3, 0.2), Look.piece(0)).withSpot(Spot.of(0, 0));
    deal("a");
    animator.deal(new Scene(3, 3, List.of(bar.withRotation(350))));
    animator.advance(1);
    animator.play(List.of(new Beat("move", new Scene(3, 3, List.of(bar.withRotation(90))))));

    animator.advance(50);
    assertThat(animator.frame(animated("a")).pose().rotate()).isEqualTo(40);
    animator.advance(50);
    assertThat(animator.keyAt(1.5, 0.2)).contains("a");
    assertThat(animator.keyAt(0.2, 1.5)).isEmpty();
  }

  @Test
  void aPreviewShowsAtOnceTakesNoClicksAndLeavesNoTrace() {
    deal("ab.");
    animator.preview(Optional.of(TestScenes.of("A.g")));
    animator.advance(1);
    assertThat(visible()).containsExactlyInAnyOrder("a[COVERED]", "g[]");
    assertThat(animator.keyAt(1.5, 0.5)).contains("b");
    assertThat(animator.keyAt(2.5, 0.5)).isEmpty();

    animator.preview(Optional.empty());
    animator.advance(1);
    assertThat(visible()).containsExactlyInAnyOrder("a[]", "b[]");
  }

  @Test
  void whatAPreviewAddsStaysThroughAMoveAndWhatItChangesWaitsForTheEnd() {
    deal("a..");
    animator.preview(Optional.of(TestScenes.of("A.g")));
    animator.advance(1);
    animator.play(List.of(beat("move", ".a.")));
    animator.advance(10);
    assertThat(visible()).containsExactlyInAnyOrder("a[]", "g[]");

    animator.preview(Optional.of(TestScenes.of("hA.")));
    animator.advance(10);
    assertThat(visible()).containsExactlyInAnyOrder("a[]", "h[]");
    animator.advance(100);
    assertThat(visible()).containsExactlyInAnyOrder("a[COVERED]", "h[]");
  }

  @Test
  void aHeldSpriteComesToRestByItself() {
    deal("a");
    animator.hold("a", 0, 0);

    animator.advance(100);
    assertThat(animator.frame(animated("a")).pose().rotate()).isNotZero();
    animator.advance(10_000);
    assertThat(animator.isMoving()).isFalse();
  }

  @Test
  void withReducedMotionNothingTravelsOrBursts() {
    deal("ab.");
    animator.setReducedMotion(true);
    animator.play(List.of(beat("clear", "..a")));
    animator.celebrate();

    animator.advance(10);

    assertThat(x("a")).isEqualTo(2);
    assertThat(keys()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void whateverInterruptsItTheAnimationEndsInTheLatestScene() {
    Random random = new Random(3);
    deal("abc..");
    for (int round = 0; round < 500; round++) {
      for (int event = random.nextInt(6); event >= 0; event--) {
        List<Beat> beats =
            Stream.generate(() -> randomBeat(random)).limit(1 + random.nextInt(3)).toList();
        switch (random.nextInt(9)) {
          case 0 -> animator.tick(beats);
          case 1 -> animator.follow(beats);
          case 2 -> animator.deal(beats.get(0).scene());
          case 3 -> animator.hurry();
          case 4 -> animator.shake(sprite -> true);
          case 5 -> animator.preview(Optional.of(beats.get(0).scene()));
          case 6 -> animator.refuse(beats);
          default -> animator.play(beats);
        }
        animator.advance(random.nextInt(150));
      }
      animator.preview(Optional.empty());
      animator.advance(1);
      while (animator.isMoving() || !animator.isOver()) {
        animator.advance(80);
      }
      assertThat(animator.drawOrder().all())
          .map(animator::frame)
          .containsExactlyInAnyOrderElementsOf(
              animator.latest().sprites().stream()
                  .map(sprite -> new SpriteFrame(sprite, sprite.box(), Pose.PLAIN, false))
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
    animator.setScripts(AnimationScripts.read("test.json", SCRIPTS.getBytes(UTF_8)));
    animator.deal(TestScenes.of(board));
    animator.advance(1);
  }

  private static Beat beat(String cue, String board) {
    return new Beat(cue, TestScenes.of(board));
  }

  private static Scene edit(String board, UnaryOperator<Sprite> change) {
    Scene scene = TestScenes.of(board);
    return new Scene(scene.width(), scene.height(), scene.sprites().stream().map(change).toList());
  }

  private List<String> visible() {
    return animator.drawOrder().all().stream()
        .map(animator::frame)
        .filter(frame -> frame.pose().opacity() > 0)
        .map(frame -> frame.sprite().key() + frame.sprite().shades())
        .toList();
  }

  private List<String> keys() {
    return animator.drawOrder().all().stream().map(animated -> animated.sprite().key()).toList();
  }

  private AnimatedSprite animated(String key) {
    return animator.drawOrder().all().get(keys().indexOf(key));
  }

  private double x(String key) {
    return animator.frame(animated(key)).box().x();
  }
}
