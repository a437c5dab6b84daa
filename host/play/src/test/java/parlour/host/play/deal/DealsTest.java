package parlour.host.play.deal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Setup;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.race.Race;
import parlour.host.runtime.Game;

class DealsTest {
  private final Game race = new Race().load("first");

  @Test
  void whatIsLeftOutTakesItsDefaultAndTypingIsForgiven() {
    Deal deal = Deals.validate(race, wish(" SOLO ", Map.of("Goal", " ５０ ", "rain", "Yes")));
    assertThat(deal.setup())
        .isEqualTo(new Setup("solo", Map.of("goal", "50", "rain", "true", "shoes", "flat")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "relay|goal|1|Race has no mode \"relay\". Its modes are: solo, timed, duel, strict.",
        "solo|size|1|Mode solo has no option \"size\". Its options are: goal, rain, shoes.",
        "solo|goal|0|Option goal must be a whole number from 1 to 1000000, not \"0\".",
        "solo|goal|2.5|Option goal must be a whole number from 1 to 1000000, not \"2.5\".",
        "solo|rain|{0}|Option rain must be on or off, not \"{0}\".",
        "solo|shoes|none|Option shoes must be one of flat, spiked, not \"none\"."
      })
  void aMistakeIsRefusedWithItsCause(String mode, String option, String value, String message) {
    assertThatThrownBy(() -> Deals.validate(race, wish(mode, Map.of(option, value))))
        .hasMessage(message);
  }

  @Test
  void aPositionLosesItsBlankLinesAndKeepsItsIndent() {
    Deal deal =
        Deals.validate(race, DealRequest.DEFAULT.withPosition(" \r\n\r\n  ##\r\n####  \r\n"));

    assertThat(deal.position()).contains("  ##\n####");
  }

  /** Each would take a parser that is quadratic in its padding many minutes. */
  @ParameterizedTest
  @ValueSource(strings = {" ", "\u0301\u0316", "0", ".", "-"})
  void paddingIsRefusedInLinearTime(String padding) {
    String padded = "x" + padding.repeat(1_000_000) + "x";

    assertThatThrownBy(() -> Deals.validate(race, wish(padded, Map.of())))
        .hasMessageContaining("no mode");
    assertThatThrownBy(() -> Deals.validate(race, wish("solo", Map.of("goal", padded))))
        .hasMessageContaining("whole number");
    assertThatThrownBy(() -> ShareCode.read(padded)).hasMessageContaining("not a share code");
  }

  @Test
  void aPositionPastTheLimitIsRefused() {
    assertThatThrownBy(
            () -> Deals.validate(race, DealRequest.DEFAULT.withPosition("1".repeat(70_000))))
        .hasMessageContaining("limit of 65536");
  }

  @Test
  void aShareCodeSurvivesBeingPastedCarelessly() {
    Dice dice = Dice.of(1);
    for (int i = 0; i < 200; i++) {
      long seed = dice.bits() >> dice.below(64);
      Deal deal =
          Deals.validate(
              race, wish("solo", Map.of("goal", "" + (1 + dice.below(99)))).withSeed(seed));
      StringBuilder pasted = new StringBuilder(ShareCode.write(race, deal).orElseThrow());
      pasted.insert(
          dice.below(pasted.length()), dice.pick(List.of(" ", "\r\n", "\u00a0", "\u200b")));
      String text = "“" + pasted + "”.";
      assertThat(
              ShareCode.read(
                      i % 2 == 0 ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT))
                  .dealIn(race))
          .isEqualTo(deal);
    }
  }

  @Test
  void aMistypedShareCodeIsAlmostAlwaysRefusedAndNeverCrashes() {
    Deal deal = Deals.validate(race, wish("solo", Map.of("goal", "12")).withSeed(123_456_789));
    String code = ShareCode.write(race, deal).orElseThrow();
    Dice dice = Dice.of(2);
    int tries = 5_000 * Integer.getInteger("fuzz", 1);
    int misread = 0;
    for (int i = 0; i < tries; i++) {
      StringBuilder typed = new StringBuilder(code);
      typed.setCharAt(dice.below(code.length()), (char) (' ' + dice.below(95)));
      try {
        misread += ShareCode.read(typed.toString()).dealIn(race).equals(deal) ? 0 : 1;
      } catch (UserFacingException refused) {
        assertThat(refused.reason().key()).matches("(code|deal)\\..*");
      }
    }
    assertThat(misread).isLessThan(tries / 200);
  }

  @Test
  void aShareCodeForOtherRulesSaysSo() {
    Game newer = new Race(2).load("second");
    String code = ShareCode.write(newer, Deals.validate(newer, DealRequest.DEFAULT)).orElseThrow();
    assertThatThrownBy(() -> ShareCode.read(code).dealIn(race))
        .hasMessageContainingAll("rules version 2 of Race", "Update the game");
  }

  private static DealRequest wish(String mode, Map<String, String> options) {
    return new DealRequest(Optional.of(mode), options, OptionalLong.empty(), Optional.empty());
  }
}
