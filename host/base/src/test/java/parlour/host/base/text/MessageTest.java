package parlour.host.base.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Look;

class MessageTest {
  private final MessageBundle race =
      MessageBundle.copiedFrom(
          name ->
              Optional.of(
                      "name = Race\nrefused = You can't play {0}.\nodd = {0} is no distance."
                          .getBytes(UTF_8))
                  .filter(english -> name.equals("texts.properties")));

  @Test
  void anArgumentStaysTextAndAnApostropheIsPlain() {
    assertThat(race.message("refused", "{0} $1 \\")).hasToString("You can't play {0} $1 \\.");
  }

  @Test
  void aMissingTextFallsBackToEnglishAndThenToItsKey() {
    assertThat(race.message("name").in(Language.CHINESE)).isEqualTo("Race");
    assertThat(race.message("absent").in(Language.CHINESE)).isEqualTo("absent");
  }

  @Test
  void aLookIsCalledWhatTheThemeCallsItOrElseByItsRole() {
    Message message = race.message("refused", Look.piece(2));
    assertThat(message.in(Language.ENGLISH, look -> Message.plain("cherry")))
        .isEqualTo("You can't play cherry.");
    assertThat(message).hasToString("You can't play piece 3.");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, café 猫咪",
    "UTF-16, café 猫咪",
    "UTF-16LE, a 猫咪",
    "GBK, name=猫咪",
    "windows-1252, crème brûlée"
  })
  void textIsDecodedAsItWasSaved(Charset charset, String text) {
    assertThat(EncodingGuesser.decode(text.getBytes(charset))).isEqualTo(text);
  }

  @Test
  void aSlipOfTheFingersFindsItsName() {
    List<String> known = List.of("palette", "pieces", "ranks");
    assertThat(Spelling.nearest("Peices", known)).contains("pieces");
    assertThat(Spelling.nearest("sounds", known)).isEmpty();
  }
}
