package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.host.app.ProductRunner.CommandResult;

class CommandsIT {
  @TempDir Path home;
  private ProductRunner parlour;

  @BeforeEach
  void useAFreshProfile() {
    parlour = ProductRunner.forTest(home.resolve("my profile"));
  }

  @Test
  void installUninstallAndListAgree() throws IOException {
    assertThat(parlour.run("install", "snake").status()).isZero();
    assertThat(parlour.run("uninstall", "ink").status()).isZero();
    Files.writeString(parlour.home().resolve("plugins/notes.jar"), "not a jar");

    Map<String, JsonObject> listed =
        JsonParser.parseString(parlour.run("list", "--json").out())
            .getAsJsonArray()
            .asList()
            .stream()
            .map(JsonElement::getAsJsonObject)
            .collect(
                Collectors.toMap(
                    each -> each.get("id").getAsString().replace(".jar", ""), each -> each));
    assertThat(listed.get("snake").keySet())
        .containsExactly("id", "kind", "version", "state", "reason", "file", "isolation");
    assertThat(listed.get("snake").get("state").getAsString()).isEqualTo("active");
    assertThat(listed.get("ink").get("state").getAsString()).isEqualTo("disabled");
    assertThat(listed.get("notes").get("state").getAsString()).isEqualTo("rejected");
    assertThat(listed.get("notes").get("reason").getAsString()).isNotBlank();
  }

  @Test
  void snapshotDrawsThePositionAtTheSizeAskedFor() throws IOException {
    Path file = home.resolve("a new folder/board.png");
    CommandResult result =
        parlour.run(
            "snapshot",
            "match3",
            "--seed",
            "1",
            "--theme",
            "midnight",
            "--size",
            "320x200",
            "--out",
            file.toString());

    assertThat(result).isEqualTo(new CommandResult(0, "", ""));
    BufferedImage picture = ImageIO.read(file.toFile());
    assertThat(picture.getWidth() + "x" + picture.getHeight()).isEqualTo("320x200");
    assertThat(Arrays.stream(picture.getRGB(0, 0, 320, 200, null, 0, 320)).distinct().count())
        .isGreaterThan(1_000);
  }

  @Test
  void simulateGivesTheSameFiguresOnAnyNumberOfThreadsAndCountsGamesCutOff() {
    JsonObject one = simulate("1");
    assertThat(one.get("games").getAsInt()).isEqualTo(40);
    assertThat(one.get("cutOff").getAsInt()).isBetween(1, 39);
    assertThat(one.get("moves").getAsInt()).isBetween(2_000, 4_000);
    assertThat(simulate("3")).isEqualTo(one);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1|play 2048 --set size=2|from 3 to 8",
        "1|play 2048|display",
        "1|install missing.jar|missing.jar",
        "1|open 2048.classic.1.A0000|wrong or missing character",
        "2|lst|Did you mean",
        "2|simulate 2048 --games 0|--games must be from 1"
      })
  void aFailureIsOnePlainMessageAndAStatus(int status, String line, String cause) {
    CommandResult result = parlour.run(line.split(" ", -1));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(cause).doesNotContain("\tat ", "Exception");
  }

  private JsonObject simulate(String threads) {
    CommandResult result =
        parlour.run(
            "simulate",
            "2048",
            "--seed",
            "5",
            "--games",
            "40",
            "--player",
            "random",
            "--max-moves",
            "100",
            "--threads",
            threads,
            "--json");
    JsonObject report = JsonParser.parseString(result.out()).getAsJsonObject();
    assertThat(report.remove("seconds").getAsDouble()).isPositive();
    return report;
  }
}
