package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.written;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;

class LayoutReaderTest {
  private static final String STILE =
      """
      { "format": 1, "name": "Stile", "kinds": 2, "left": 3, "layers": [
        { "rows": ["[][]"] },
        { "down": 1, "rows": [" []"] }
      ] }
      """;

  @Test
  void rowsAreDrawnInHalfTiles() {
    Board board = read(STILE);
    assertThat(board.spots()).hasToString("[0,0,0, 2,0,0, 1,1,1, left,0, left,1, left,2]");
    assertThat(board.faces()).isEqualTo("AAABBB");
  }

  @Test
  void aByteOrderMarkWindowsLineEndsAndCommentsChangeNothing() {
    assertThat(read("\uFEFF// mine\r\n" + STILE.replace("\n", "\r\n"))).isEqualTo(read(STILE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          "format": 1 => "format": 2    => "format" must be 1
          "kinds": 2  => "kinds": 27    => "kinds" must be a whole number from 1 to 26
          "kinds": 2  => "kinds": 3     => 6 tiles do not make whole triples of 3 kinds
          "left": 3   => "left": 4      => 7 tiles do not make whole triples of 2 kinds
          "left": 3   => "left": 999    => there are more than 999 tiles
          "down"      => "dwon"         => layer 1 has "dwon", which is none of [down, rows]
          " []"       => " [ ]"         => layer 1, row 0, column 1 is neither [] nor a space
          ["[][]"]    => "[][]"         => "rows" of layer 0 must be a list
          """)
  void aFaultIsNamedWithItsPlace(String right, String wrong, String cause) {
    assertThatThrownBy(() -> read(STILE.replace(right, wrong))).hasMessage("stile.json: " + cause);
  }

  @Test
  void aMangledFileIsRefusedByNameOrElseIsALegalBoard() {
    Dice dice = Dice.of(1);
    for (int i = 0; i < Typos.RUNS; i++) {
      String json = Typos.in(STILE, dice);
      try {
        Board board = read(json);
        Table table = Table.opening(board, Tray.EMPTY, List.of(), false);
        assertThat(position(written(table)).board()).as(json).isEqualTo(board);
      } catch (IllegalArgumentException refused) {
        assertThat(refused).as(json).hasMessageStartingWith("stile.json");
      }
    }
  }

  private static Board read(String json) {
    return new LayoutReader("stile.json").read(json);
  }
}
