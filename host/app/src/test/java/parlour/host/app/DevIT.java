package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class DevIT {
  @TempDir static Path folder;
  private static BatchSession parlour;

  @BeforeAll
  static void start() throws IOException {
    parlour = new BatchSession(folder);
  }

  @AfterAll
  static void stop() throws IOException {
    parlour.close();
  }

  @Test
  void aGameIsOpenedAndEachBuildReloadsIt() throws IOException {
    Path project = folder.resolve("pebbles");
    parlour.run(List.of("new", "game", "pebbles"));
    TemplateBuild.build(project, "1.0.0");

    assertThat(openInDev("pebbles")).contains("Installed pebbles 1.0.0", "game=pebbles");
    TemplateBuild.build(project, "1.0.1");
    assertThat(nextReload()).isEqualTo("Reloaded pebbles 1.0.1.");

    parlour.closeWindow();
    assertThat(parlour.finish().status()).isZero();
    assertThat(parlour.run(List.of("list")).out()).containsPattern("pebbles +game +1.0.1 +active");
  }

  @Test
  void aThemeSurvivesABrokenEditAndTakesTheNextGoodOne() throws IOException {
    parlour.run(List.of("new", "theme", "sky"));
    Path description = folder.resolve("sky/theme.json");
    String good = Files.readString(description);

    assertThat(openInDev("sky")).contains("theme=Optional[sky]");
    Files.writeString(description, "{\"name\": ");
    assertThat(nextReload()).contains("Not reloaded", "theme.json");
    Files.writeString(description, good + "\n");
    assertThat(nextReload()).startsWith("Reloaded sky");

    parlour.closeWindow();
    assertThat(parlour.finish().status()).isZero();
  }

  private static String openInDev(String project) throws IOException {
    parlour.start(List.of("dev", project));
    return parlour.readUntil(line -> line.startsWith(BatchLauncher.WINDOW_OPENED)).toString();
  }

  private static String nextReload() throws IOException {
    List<String> lines = parlour.readUntil(line -> line.matches("(Not r|R)eloaded.*"));
    return lines.get(lines.size() - 1);
  }
}
