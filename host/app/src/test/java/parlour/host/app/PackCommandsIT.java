package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.app.ProductRunner.CommandResult;

/** Level packs through the real commands, with the games that Parlour ships. */
class PackCommandsIT {
  private static final String EASY = "; Easy\n#####\n#@$.#\n#####\n\n";
  private static final String BROKEN = "; Broken\n#####\n# $.#\n#####\n\n";
  private static final String LONG = "; Long\n######\n#@$ .#\n######\n\n";
  private static final String HOPELESS = "; Hope\33less\n#####\n#@.$#\n#####\n\n";

  @TempDir static Path folder;
  private static BatchSession parlour;

  @BeforeAll
  static void start() throws IOException {
    parlour = new BatchSession(folder);
    for (String game : List.of("sokoban", "mahjong", "sudoku")) {
      assertThat(run("install", game).status()).isZero();
    }
  }

  @AfterAll
  static void stop() throws IOException {
    parlour.close();
  }

  static List<Arguments> packs() {
    return List.of(
        Arguments.of("sokoban", "rooms.txt", EASY),
        Arguments.of(
            "sudoku",
            "grids.txt",
            ".23456789456789123789123456231564897564897231897231564312645978645978312978312645\n"),
        Arguments.of("mahjong", "pair.layout", "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n"),
        Arguments.of(
            "tiletray",
            "stile.json",
            """
            {"format": 1, "kinds": 1, "layers": [{"rows": ["[][][]"]}]}
            """),
        Arguments.of(
            "match3",
            "meadow.json",
            """
            {"format": 1, "kinds": 4, "moves": 9, "goals": [{"type": "score", "count": 10}], "stars": [400, 650],
             "board": ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"]}
            """));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("packs")
  void aFileFindsItsGameAndIsPlayedToAWin(String game, String name, String text)
      throws IOException {
    String id = name.substring(0, name.indexOf('.'));
    Files.writeString(folder.resolve(name), text.replace("\n", "\r\n"), StandardCharsets.UTF_16);

    assertThat(run("install", name).out()).contains("the pack " + id + " for " + game);
    assertThatTheAdvisorWins(game, id);
  }

  @Test
  void aPackWaitsForItsGameAndNamesIt() throws IOException {
    Files.writeString(
        folder.resolve("corner.non"), "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n");

    assertThat(run("install", "corner.non").out()).contains("waiting", "parlour install nonogram");
    assertThat(run("install", "nonogram").status()).isZero();
    assertThatTheAdvisorWins("nonogram", "corner");
  }

  private static void assertThatTheAdvisorWins(String game, String id) throws IOException {
    CommandResult played =
        run(
            "simulate",
            game,
            "--pack",
            id,
            "--seed",
            "1",
            "--games",
            "1",
            "--player",
            "advisor",
            "--millis",
            "1",
            "--json");
    assertThat(played.status()).as(played.out()).isZero();
    assertThat(
            JsonParser.parseString(
                    played
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("{"))
                        .findFirst()
                        .orElseThrow())
                .getAsJsonObject()
                .get("wins")
                .getAsInt())
        .isOne();
  }

  @Test
  void checkSaysWhatABotMadeOfEachLevel() throws IOException {
    Files.writeString(folder.resolve("draft.xsb"), EASY + BROKEN + LONG + HOPELESS);

    CommandResult result = run("check", "draft.xsb", "--millis", "60000");

    assertThat(result.status()).isOne();
    assertThat(result.out().lines())
        .contains(
            "Level 1 (Easy), at line 2: Won in 1 move.",
            "Level 2 (Broken), at line 7: There is no player (@ or +).",
            "Level 3 (Long), at line 12: Won in 2 moves.",
            "Level 4 (Hopeless), at line 17: The solver proves that it cannot be won.",
            "draft has 2 things to fix.");
    assertThat(run("list").out()).doesNotContain("draft");
  }

  @Test
  void aSaveOutlivesItsPack(@TempDir Path home) throws IOException {
    ProductRunner product = ProductRunner.forTest(home);
    Path file =
        Files.writeString(
            Files.createDirectories(home.resolve("plugins")).resolve("My Rooms.xsb"),
            EASY + BROKEN + LONG);
    Files.copy(
        ProductRunner.FOLDER.resolve("catalogue/sokoban.jar"), file.resolveSibling("sokoban.jar"));
    try (PipeClient pipe = product.pipe()) {
      String deal =
          "{'do':'new','game':'sokoban','pack':'my-rooms','save':true,'options':{'level':%s}}";
      assertThat(pipe.ask(deal.formatted("2")).get("error").getAsString())
          .contains("line 7", "no player");
      assertThat(pipe.ask(deal.formatted("4")).get("error").getAsString()).contains("1 to 3");
      assertThat(pipe.ask(deal.formatted("3")).get("position").getAsString())
          .isEqualTo("######|#@$ .#|######");
      pipe.move("slide:right");
    }
    Files.delete(file);
    try (PipeClient pipe = product.pipe()) {
      assertThat(pipe.ask("{'do':'resume','game':'sokoban'}").get("level").getAsInt()).isEqualTo(3);
      assertThat(pipe.ask("{'do':'undo'}").get("turn").getAsInt()).isZero();
      assertThat(pipe.ask("{'do':'move','solution':'2R'}").get("status").getAsString())
          .isEqualTo("won");
    }
  }

  private static CommandResult run(String... words) throws IOException {
    return parlour.run(List.of(words));
  }
}
