package parlour.host.art.script;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AnimationScriptsTest {
  private static final String SAMPLE =
      """
      {"format": 1, "held": {"millis": 500, "rotate": [0, -7, 7, 0]},
       "cues": {
        "fall": {"piece": {"move": {"millis": 1, "millisPerUnit": 45, "easing": "bounce",
                                    "stagger": {"by": "column", "millis": 18}}},
                 "*": {"move": {"millis": 2}}},
        "*": {"piece": {"move": {"millis": 3},
                        "leave": {"scale": [1, 1.25, 0], "particles": {"count": 6},
                                  "sound": "clear", "linger": true}},
              "*": {"move": {"millis": 4}}}}}
      """;

  @Test
  void theClosestScriptIsUsed() {
    AnimationScripts scripts = read(SAMPLE);

    assertThat(scripts.faults()).isEmpty();
    assertThat(scripts.effect("fall", "piece", SpriteEvent.MOVE).millis()).isEqualTo(1);
    assertThat(scripts.effect("fall", "stone", SpriteEvent.MOVE).millis()).isEqualTo(2);
    assertThat(scripts.effect("swap", "piece", SpriteEvent.MOVE).millis()).isEqualTo(3);
    assertThat(scripts.effect("swap", "stone", SpriteEvent.MOVE).millis()).isEqualTo(4);
    assertThat(scripts.effect("fall", "piece", SpriteEvent.ENTER))
        .isEqualTo(AnimationScripts.STANDARD.effect("fall", "piece", SpriteEvent.ENTER));
    assertThat(scripts.cues()).containsExactly("fall");
    assertThat(scripts.tags()).containsExactly("piece");
  }

  @ParameterizedTest
  @EnumSource(SpriteEvent.class)
  void theStandardScriptsCoverEveryEvent(SpriteEvent event) {
    assertThat(AnimationScripts.STANDARD.faults()).isEmpty();
    assertThat(AnimationScripts.STANDARD.effect("any", "any", event).millis()).isPositive();
  }

  @Test
  void keyframesAreSpreadEvenly() {
    SpriteEffect burst = read(SAMPLE).effect("clear", "piece", SpriteEvent.LEAVE);

    assertThat(burst.pose(0)).isEqualTo(Pose.PLAIN);
    assertThat(burst.pose(0.5).scaleX()).isEqualTo(1.25);
    assertThat(burst.pose(0.75).scaleY()).isEqualTo(0.625);
    assertThat(burst.pose(1.1).scaleX()).isZero();
  }

  @ParameterizedTest
  @EnumSource(Easing.class)
  void easingsRunFromStartToEndWithoutAJump(Easing easing) {
    assertThat(easing.at(0)).isZero();
    assertThat(easing.at(1)).isOne();
    for (int step = 0; step < 1000; step++) {
      assertThat(easing.at((step + 1) / 1000.0)).isCloseTo(easing.at(step / 1000.0), within(0.01));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "milis": 5                   | move.milis: This key is unknown. Did you mean "millis"?
          "easing": "bounec"           | move.easing: "bounec" is not known. Did you mean "bounce"?
          "sound": "trumpet"           | "trumpet" is not known. Use one of: pick, swap, clear,
          "millis": 1e999              | move.millis: 1e999 should be a number from 0 to 10000.
          "opacity": [0, 2]            | move.opacity[1]: 2 should be a number from 0 to 1.
          "scale": []                  | There are no keyframes.
          "stagger": 20                | move.stagger: 20 is not an object
          "particles": {"count": 5000} | move.particles.count: 5000 should be a number from 0 to 100.
          "linger": "maybe"            | "maybe" should be true or false.
          """)
  void aFaultyEffectIsReportedAndFallsBackAlone(String keys, String fault) {
    AnimationScripts scripts =
        read(
            "{\"cues\": {\"fall\": {\"*\": {\"move\": {"
                + keys
                + "}, \"enter\": {\"millis\": 7}}}}}");

    assertThat(scripts.faults())
        .singleElement()
        .asString()
        .startsWith("animations.json, at cues.fall.*.move")
        .contains(fault);
    assertThat(scripts.effect("fall", "", SpriteEvent.MOVE))
        .isEqualTo(AnimationScripts.STANDARD.effect("fall", "", SpriteEvent.MOVE));
    assertThat(scripts.effect("fall", "", SpriteEvent.ENTER).millis()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"cues": {"fall": {"move": {"millis": 5}}}} | a tag comes before the event
          {"cues": {"fall": {"*": {"leve": {}}}}}     | Did you mean "leave"?
          {"cue": {}}                                 | Did you mean "cues"?
          {"format": 2, "held": {"millis": 5}}        | for a newer Parlour
          {"cues": {"fall" {}}}                       | not valid JSON near line 1
          """)
  void aFaultyOutlineLeavesTheStandardScripts(String json, String fault) {
    AnimationScripts scripts = read(json);

    assertThat(scripts.faults()).singleElement().asString().contains(fault);
    assertThat(scripts.held()).isEqualTo(AnimationScripts.STANDARD.held());
    assertThat(scripts.cues()).isEmpty();
  }

  @Test
  void aFileIsReadAsPeopleSaveIt() {
    String untidy = "\uFEFF// mine\r\n{\"held\": {\"easing\": \" In-Out \", \"scale\": 1.2,},}";
    AnimationScripts scripts = AnimationScripts.read("a.json", untidy.getBytes(UTF_16LE));

    assertThat(scripts.held())
        .isEqualTo(read("{\"held\": {\"easing\": \"in-out\", \"scale\": [1.2]}}").held());
  }

  @Test
  void aFileWithTooManyEffectsIsRefused() {
    String cues =
        IntStream.range(0, 2001)
            .mapToObj(cue -> "\"c" + cue + "\": {\"*\": {\"move\": {}}}")
            .collect(Collectors.joining(",", "{\"cues\": {", "}}"));

    assertThat(read(cues).faults()).singleElement().asString().contains("limit of 2000 effects");
  }

  @Test
  void aMangledFileStillGivesUsableEffects() {
    List<String> scraps =
        List.of(
            "null",
            "[]",
            "{}",
            "-1",
            "1e400",
            "\"x\"",
            "true",
            "[[0]]",
            "0",
            "\"move\"",
            "/*",
            "{\"by\":[]}",
            "");
    List<String> tokens = List.of(SAMPLE.split("(?<=[:,\\[{])|(?=[:,\\]}])", -1));
    Random random = new Random(5);
    for (int run = 0; run < 400 * Integer.getInteger("fuzz", 1); run++) {
      List<String> mangled = new ArrayList<>(tokens);
      for (int cuts = 1 + random.nextInt(2); cuts > 0; cuts--) {
        List<String> from = random.nextBoolean() ? scraps : tokens;
        mangled.set(random.nextInt(mangled.size()), from.get(random.nextInt(from.size())));
      }
      AnimationScripts scripts = read(String.join("", mangled));
      for (SpriteEvent event : SpriteEvent.values()) {
        SpriteEffect effect = scripts.effect("fall", "piece", event);
        assertThat(effect.millisFor(1e9)).isBetween(0.0, 10_000.0);
        assertThat(effect.pose(effect.easing().at(0.7)).opacity()).isBetween(0.0, 1.0);
      }
      assertThat(scripts.faults().toString()).doesNotContain("Exception");
    }
  }

  private static AnimationScripts read(String json) {
    return AnimationScripts.read("animations.json", json.getBytes(UTF_8));
  }
}
