package parlour.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.sokoban.Game.FUZZ_RUNS;
import static parlour.sokoban.Game.mangled;
import static parlour.sokoban.Game.reason;
import static parlour.sokoban.Game.walk;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.Text;

class CollectionReaderTest {
  @Test
  void aBoardWithNothingButAGoalKeepsItsNumber() {
    assertThat(
            new CollectionReader()
                .read("% One\n#####\n#  .#\n#####\n\n% Two\n#####\n#@$.#\n#####\n")
                .state()
                .levels())
        .extracting(level -> level.title() + " " + level.problem().map(Text::key).orElse("good"))
        .containsExactly("One level.no-player", "Two good");
  }

  @Test
  void aSmallFileThatStandsForTooMuchIsRefused() {
    CollectionReader reader = new CollectionReader();
    assertThat(Game.reason(reader.read("5#|#@$.#|5#\n\n".repeat(Pack.MAX_LEVELS + 1))))
        .startsWith("pack.too-many");
    assertThat(Game.reason(reader.read("99#|#@$.95#|97(99#|)99#\n\n".repeat(900))))
        .startsWith("pack.too-large");
  }

  private static final String A = "#####\n#@$.#\n#####";
  private static final String B = " #####\n##.$@#\n######";

  private static final String SLC =
      """

      <?xml version="1.0" encoding="ISO-8859-1"?>
      <!DOCTYPE SokobanLevels SYSTEM "missing.dtd">
      <SokobanLevels xsi:schemaLocation="SokobanLev.xsd">
        <Title>Tom &amp; Co</Title>
        <LevelCollection Copyright="Ann">
          <Level Id="One"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
          <Level Id="Two" Copyright="Bo">
            <L> #####</L>
            <L>##.$@#</L>
            <L>######</L>
          </Level>
        </LevelCollection>
      </SokobanLevels>
      """;

  private final CollectionReader reader = new CollectionReader();

  /** Each file is written with ~ for a line break, and A and B for the two boards. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          A~~B                                                                 => /: /, /
          ; 1~~A~~; 2~~B~~                                                     => /: 1/, 2/
          ; Mine~; Author: me~~; 1~A~~; 2~'Two'~B~~; the end                   => Mine/me: 1/, Two/
          one~A~two~B                                                          => /: one/, two/
          A~; one~~B~; two                                                     => /: one/, two/
          Mine~~A~; one~~B~; two                                               => Mine/: one/, two/
          A~Title: one~Author: me~B~Author: you~Title: two                     => /: one/me, two/you
          Title: Mine~Author: me~~A~~Title: one~~B~~Title: two                 => Mine/me: one/, two/
          Title: Mine~~Title: one~A~~Title: two~B                              => Mine/: one/, two/
          Title: Mine~Author: me~~A~~B                                         => Mine/me: /, /
          "# Level 1~A~-----~# Level 2~B"                                      => /: Level 1/, Level 2/
          "#########~# Mine! #~#########~~one~A~~########~~two~B"              => /: one/, two/
          :: notes~Set: Mine~~one~A~Solution~R~~two~B~Comment:~A~Comment-End:  => Mine/: one/, two/
          one~5#|#@$.#|5#~~two~-5#|2#.$@#|~6#                                  => /: one/, two/
          """)
  void titlesAndAuthorsAreFoundBeforeOrAfterTheirBoards(String file, String expected) {
    Pack pack =
        reader
            .read(
                file.replace("~", "\n")
                    .replaceAll("\\bA\\b", "#####\n#@\\$.#\n#####")
                    .replaceAll("\\bB\\b", B.replace("$", "\\$")))
            .state();

    assertThat(pack.levels()).map(PackLevel::text).containsExactly(A, B);
    assertThat(credits(pack)).isEqualTo(expected);
  }

  @Test
  void indentsTrailingSpacesAndCommentsLeaveALevelsTextAlone() {
    String file = "\u00a0\u00a0\u00a0#####  ; top\n  ##.$@#\t\n  ######";

    assertThat(reader.read(file).state().levels()).map(PackLevel::text).containsExactly(B);
  }

  @Test
  void aBadLevelIsNamedWithItsLineAndTheOthersKeepTheirNumbers() {
    List<PackLevel> levels =
        reader
            .read(String.join("\n\n", A, A.replace('$', 'x'), A.replace('@', ' '), B))
            .state()
            .levels();

    assertThat(levels)
        .map(level -> level.line() + " " + level.problem().map(Text::key).orElse(""))
        .containsExactly("1 ", "5 level.symbol", "9 level.no-player", "13 ");
  }

  @Test
  void xmlGivesTheSameLevels() {
    Pack pack = reader.read(SLC).state();

    assertThat(pack.levels()).map(PackLevel::text).containsExactly(A, B);
    assertThat(pack.levels()).map(PackLevel::line).containsExactly(7, 8);
    assertThat(credits(pack)).isEqualTo("Tom & Co/Ann: One/, Two/Bo");
  }

  @Test
  void damagedXmlKeepsTheLevelsBeforeTheDamage() {
    List<PackLevel> levels = reader.read(SLC.replace("<L>##.", "<L<##.")).state().levels();

    assertThat(levels.get(0).text()).isEqualTo(A);
    assertThat(levels.get(1)).isEqualTo(PackLevel.of("", 10).withProblem(Text.of("level.xml")));
  }

  @Test
  void aLevelThatStartsSolvedMustBePlayed() {
    Warehouse start =
        reader
            .deal(
                "#######\n#     #\n# @*  #\n#     #\n#######",
                Modes.levels().defaults(),
                Dice.of(0))
            .state();

    assertThat(walk(start, "l").isSolved()).isFalse();
    assertThat(walk(start, "RurrdL").isSolved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Dear Ann,\n# of boxes: 3\n",
        "53..7....6..195....98....6.8...6...3\n",
        "# Heading\n## Part ##\ntext",
        "##..#\n.###.\n#...#\n"
      })
  void otherTextIsNoCollection(String text) {
    assertThat(reason(reader.read(text))).startsWith("pack.none");
  }

  @Test
  void everyLevelOfAMangledFileHasAProblemOrElseDeals() {
    Dice dice = Dice.of(1);
    String text = "Title: Mine\n\n; 1\n" + A + "\nComment:\nx\nComment-End:\n\n5#|#@$.#|5#\n\n" + B;
    for (int i = 0; i < FUZZ_RUNS; i++) {
      if (reader.read(mangled(i % 2 == 0 ? text : SLC, dice))
          instanceof Outcome.Accepted<Pack> pack) {
        for (PackLevel level : pack.state().levels()) {
          assertThat(
                  reader.deal(level.text(), Modes.levels().defaults(), dice)
                      instanceof Outcome.Accepted)
              .isEqualTo(level.problem().isEmpty());
        }
      }
    }
  }

  private static String credits(Pack pack) {
    return pack.levels().stream()
        .map(level -> level.title() + "/" + level.author())
        .collect(Collectors.joining(", ", pack.title() + "/" + pack.author() + ": ", ""));
  }
}
