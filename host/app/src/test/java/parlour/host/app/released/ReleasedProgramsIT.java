package parlour.host.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.app.PipeClient;
import parlour.host.app.ProductRunner;

/** A game, a theme and a script that were written for a release work in today's product. */
class ReleasedProgramsIT {
  private static final String RELEASES = "parlour.host.app.released.Release#all";
  private static final Set<String> FREE_TO_CHANGE = Set.of("version", "error");
  private static final int ORCHARD_BACKGROUND = 0xFFF4F7E8;

  @TempDir Path home;

  /**
   * The transcript alternates requests and replies, and plays the profile's own game bundles too.
   */
  @ParameterizedTest
  @MethodSource(RELEASES)
  void thePipeGivesTheSameReplies(Release release) throws IOException {
    List<String> transcript = Files.readAllLines(release.folder().resolve("pipe.jsonl"));
    try (PipeClient client = ProductRunner.forTest(release.profileIn(home)).pipe()) {
      for (int i = 0; i < transcript.size(); i += 2) {
        JsonObject then = JsonParser.parseString(transcript.get(i + 1)).getAsJsonObject();
        JsonObject now = client.ask(transcript.get(i));
        assertThat(now.keySet()).as(transcript.get(i)).containsAll(then.keySet());
        then.keySet().removeAll(FREE_TO_CHANGE);
        assertThat(now.asMap()).as(transcript.get(i)).containsAllEntriesOf(then.asMap());
      }
    }
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void everyPluginIsAsThePlayerLeftIt(Release release) throws IOException {
    String listed = ProductRunner.forTest(release.profileIn(home)).run("list", "--json").out();
    assertThat(JsonParser.parseString(listed).getAsJsonArray())
        .map(JsonElement::getAsJsonObject)
        .map(plugin -> plugin.get("id").getAsString() + " " + plugin.get("state").getAsString())
        .contains("2048 active", "lights-out active", "orchard active", "contrast disabled");
  }

  @Test
  void trustAndPacksAreAsThePlayerLeftThem() throws IOException {
    Release first = new Release(Path.of("src/test/released/1.1.0"));
    String listed = ProductRunner.forTest(first.profileIn(home)).run("list").out();
    assertThat(listed.lines())
        .anyMatch(line -> line.matches("nonogram .* active +process +.*信任.*"))
        .anyMatch(line -> line.matches("odds +pack .* active.*"))
        .noneMatch(line -> line.matches("sudoku .*信任.*"));
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void theChosenThemeStillDraws(Release release, @TempDir Path pictures) throws IOException {
    Path out = pictures.resolve("board.png");
    ProductRunner.CommandResult result =
        ProductRunner.forTest(release.profileIn(home))
            .run("snapshot", "2048", "--size", "200x200", "--out", out.toString());
    assertThat(result.status()).as(result.err()).isZero();
    BufferedImage picture = ImageIO.read(out.toFile());
    assertThat(picture.getRGB(0, 0)).isEqualTo(ORCHARD_BACKGROUND);
  }
}
