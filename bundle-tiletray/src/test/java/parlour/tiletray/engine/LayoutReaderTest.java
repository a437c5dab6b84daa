package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.assertProofWins;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.reason;
import static parlour.tiletray.Game.written;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.Text;

class LayoutReaderTest {
  private static final String STILE =
      """
      {
        "format": 1,
        "name": "Stile {1}",
        "kinds": 2,
        "left": 3,
        "layers": [
          { "rows": ["[][]"] },
          { "down": 1, "rows": [" []"] }
        ]
      }
      """;

  private static final String SPECIALS =
      """
      {"format": 2, "kinds": 2, "layers": [{"rows": ["[]o-##", "01??[]"]}]}
      """;

  private final LayoutPackReader packs = new LayoutPackReader();

  @Test
  void aMissingBraceCostsOneLevel() {
    String unclosed = STILE.substring(0, STILE.lastIndexOf('}'));

    assertThat(packs.read("[" + unclosed + "," + STILE + "]").state().levels())
        .extracting(level -> level.problem().isEmpty())
        .containsExactly(false, true);
  }

  @Test
  void rowsAreDrawnInHalfTiles() throws BadInputException {
    Board board = read(STILE);

    assertThat(board.spots()).hasToString("[0,0,0, 2,0,0, 1,1,1, left,0, left,1, left,2]");
    assertThat(board.faces()).isEqualTo("AAABBB");
  }

  @Test
  void formatTwoDrawsSpecialTiles() throws BadInputException {
    assertThat(written(Table.opening(read(SPECIALS), Tray.EMPTY, List.of(), false)))
        .isEqualTo("A@0,0,0 A@2,0,0+key A@4,0,0+locked B@0,2,0+frozen1 B@2,2,0+face-down B@4,2,0");
  }

  @Test
  void aLevelKeepsItsTextWhenOnlyItsNameCommentsOrKeyOrderChange() {
    String edited =
        "// {mine}\n/* } */"
            + STILE
                .replace("\"format\": 1,", "")
                .replace("Stile", "Gate")
                .replace("}\n  ]", "},\n], \"format\": 1");

    assertThat(levels(edited)).map(PackLevel::text).containsExactly(levels(STILE).get(0).text());
  }

  @Test
  void aBadLevelIsNamedWithItsLineAndTheOthersKeepTheirPlaces() {
    List<PackLevel> levels =
        levels("[" + STILE + "," + STILE.replace("3,", "3") + "," + SPECIALS + "]");

    assertThat(levels).map(PackLevel::line).containsExactly(1, 11, 21);
    assertThat(levels.get(0).title()).isEqualTo("Stile {1}");
    assertThat(levels.get(1).problem()).contains(Text.of("layout.json", 16));
    assertProofWins(packs.deal(levels.get(2).text(), level(1), Dice.of(1)).state());
  }

  @Test
  void aShippedLayoutDealsTheSameFromAPack() throws IOException {
    try (InputStream in = Layouts.class.getResourceAsStream("layouts/journey-50.json")) {
      String text = levels(new String(in.readAllBytes(), StandardCharsets.UTF_8)).get(0).text();

      assertThat(written(packs.deal(text, level(1), Dice.forDeal(3)).state()))
          .isEqualTo(written(deal(level(50), 3)));
    }
  }

  @Test
  void anotherGamesFileIsRefused() {
    assertThat(packs.read("{\"format\": 1, \"moves\": 20, \"board\": [\"...\"]}"))
        .isEqualTo(Outcome.refuse("pack.none"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          "format": 1 => "format": 3    => layout.number [format, 1, 2]
          "kinds": 2  => "kinds": 27    => layout.number [kinds, 1, 26]
          "kinds": 2  => "kinds": 3     => layout.triples [6, 3]
          "left": 3   => "left": 4      => layout.triples [7, 2]
          "left": 3   => "left": 999    => position.too-many [999]
          "down"      => "dwon"         => layout.key [Text[key=layout.layer, arguments=[1]], dwon, down, rows]
          " []"       => " [ ]"         => layout.tile [1, 0, 1]
          " []"       => " ??"          => layout.special [1, 0, 1]
          ["[][]"]    => "[][]"         => layout.list [Text[key=layout.layer, arguments=[0]], rows]
          o-          => []             => layout.no-key []
          01          => 00             => layout.tile [0, 1, 0]
          01          => 02             => layout.stuck []
          """)
  void aFaultIsNamedWithItsPlace(String right, String wrong, String cause) {
    String json = (STILE.contains(right) ? STILE : SPECIALS).replace(right, wrong);
    Text problem = levels(json).get(0).problem().orElseThrow();

    assertThat(problem.key() + " " + problem.arguments()).isEqualTo(cause);
    assertThat(reason(packs.deal(json, level(1), Dice.of(1)))).isEqualTo(problem);
  }

  @Test
  void everyLevelOfAMangledPackHasAProblemOrElseCanBeWon() {
    Dice dice = Dice.of(1);
    for (int i = 0; i < Typos.RUNS; i++) {
      String text = Typos.in(STILE + SPECIALS, dice);
      for (PackLevel level : levels(text)) {
        if (level.problem().isEmpty()) {
          Table table = packs.deal(level.text(), level(1), dice).state();
          assertThat(position(written(table)).board()).as(text).isEqualTo(table.board());
          assertProofWins(table);
        }
      }
    }
  }

  private List<PackLevel> levels(String text) {
    return packs.read(text) instanceof Outcome.Accepted<Pack> pack
        ? pack.state().levels()
        : List.of();
  }

  private static Board read(String json) throws BadInputException {
    return LayoutReader.read(LayoutReader.parse(json, 1));
  }
}
