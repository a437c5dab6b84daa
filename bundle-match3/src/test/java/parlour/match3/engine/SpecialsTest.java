package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Move;

class SpecialsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "four in a row; aaba/cdac/dcdb; swap:0,2:1,2; __a-_/cdbc/dcdb",
        "four in a column; acd/bac/adb/acd; swap:1,0:1,1; _cd/a|bc/_db/_cd",
        "five in a line; aabaa/cdacd/dcdbc; swap:0,2:1,2; __*__/cdbcd/dcdbc",
        "an L; abcd/acdb/baac/adbd; swap:2,0:3,0; _bcd/_cdb/a+__c/bdbd",
        "a T; cadb/dacd/abac/cabd; swap:2,1:3,1; c_db/d_cd/_a+_c/cbbd",
        "five with a branch; cdadc/dcacd/aabaa/cdadc; swap:2,2:3,2; cd_dc/dc_cd/__*__/cdbdc"
      })
  void aGroupMakesOneSpecialAtTheSwappedCell(String shape, String board, String move, String left) {
    assertThat(WatchedMove.of(Variant.BLITZ, board, move).gaps()).isEqualTo(left);
  }

  @ParameterizedTest
  @CsvSource({"aaaa/bcdb/cdbc, 0", "bca/cda/dba/bca, 11", "aaa/bac/cab, 1", "aaa/bca/cba, 2"})
  void withNoSwappedCellItGoesToTheCrossingElseLowestThenLeftmost(String rows, int home) {
    String letters = rows.replace("/", "");
    Board board = Board.empty(letters.length() / rows.indexOf('/'), rows.indexOf('/'));
    Arrays.setAll(
        board.pieces(), cell -> new Piece(cell, Piece.Type.PLAIN, letters.charAt(cell) - 'a'));

    assertThat(Group.findAll(board).get(0).homes(board, cell -> false)).startsWith(home);
  }

  // A lit bomb has no notation, and shows here as a gap.
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "a row stripe; abcde/acdeb/ba-ebc/cdbcd; swap:2,0:2,1; _bcde/_cdeb/_____/cdbcd",
        "a column stripe; a|abac/cdcde/dedec; swap:0,2:0,3; ___bc/_dcde/_edec",
        "a bomb; bcdeb/cdebc/aa+bad/debcd/ebcde; swap:2,2:2,3; bcdeb/___bc/___bd/___cd/ebcde",
        "a colour bomb; *abc/bcda/adab; swap:0,0:0,1; __bc/bcd_/_d_b",
        "a chain; a|aba/cdcd/d-ede; swap:0,2:0,3; ___b/_dcd/____",
        "a blasted colour bomb; a-aba*/cdcde/decec; swap:0,2:0,3; _____/_d_de/de_e_"
      })
  void aSpecialFires(String special, String board, String move, String left) {
    assertThat(WatchedMove.of(Variant.BLITZ, board, move).gaps()).isEqualTo(left);
  }

  @ParameterizedTest(name = "{0} and {1}")
  @CsvSource({
    "e-, f|, abc_abc/cda_cda/abc_abc/_______/abc_abc/cda_cda/abc_abc",
    "e-, f+, ab___bc/cd___da/_______/_______/_______/cd___da/ab___bc",
    "e+, f+, abcdabc/c_____a/a_____c/c_____a/a_____c/c_____a/abcdabc",
    "*, *, _______/_______/_______/_______/_______/_______/_______"
  })
  void twoSpecialsFireTogether(String one, String other, String left) {
    String board = "abcdabc/cdabcda/abcdabc/cd" + one + other + "cda/abcdabc/cdabcda/abcdabc";

    assertThat(WatchedMove.of(Variant.BLITZ, board, "swap:3,2:3,3").gaps()).isEqualTo(left);
  }

  @ParameterizedTest
  @CsvSource({"a-, ROW_STRIPE COLUMN_STRIPE", "a+, BOMB"})
  void aColourBombPassesItsPartnersPowerToTheWholeKind(String partner, String powers) {
    WatchedMove watched =
        WatchedMove.of(Variant.BLITZ, "*" + partner + "bc/bcda/adab", "swap:0,0:0,1");

    assertThat(watched.first("convert").board().pieces())
        .filteredOn(piece -> piece.kind() == 0)
        .hasSize(4)
        .allMatch(piece -> powers.contains(piece.type().name()));
    assertThat(watched.firstWave().board().pieces()).noneMatch(Piece::isSpecial);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"bcdeb/cdebc/aa+bad/debcd; 1", "bcdeb/cdebc/abe+f+d/debcd; 2"})
  void aBombBlastsAgainWhereItLands(String board, int reach) {
    List<Effect> blasts =
        WatchedMove.of(Variant.BLITZ, board, "swap:2,2:2,3").effects(Effect.Type.EXPLOSION);

    assertThat(blasts).extracting(Effect::value).startsWith(reach, reach);
    assertThat(blasts.get(1).cell()).isEqualTo(blasts.get(0).cell() + 5);
  }

  @Test
  void aSpecialThatIsHitTwiceFiresOnce() {
    WatchedMove watched = WatchedMove.of(Variant.BLITZ, "a-a-bac|/cdcde/dedec", "swap:0,2:0,3");

    assertThat(watched.firstWave().effects())
        .filteredOn(effect -> effect.type() == Effect.Type.COLUMN_BEAM)
        .hasSize(1);
  }

  @Test
  void aNewSpecialOutlivesTheBlastOfItsOwnLine() {
    assertThat(WatchedMove.of(Variant.BLITZ, "a-abae/cdacd/dcdbc", "swap:0,2:1,2").gaps())
        .isEqualTo("__a-__/cdbcd/dcdbc");
  }

  @Test
  void laterWavesScoreMore() {
    WatchedMove watched = WatchedMove.of(Variant.BLITZ, "bdef/aefc/adce/dbbd/afde", "swap:3,0:4,0");

    assertThat(watched.effects(Effect.Type.POINTS)).extracting(Effect::value).startsWith(30, 60);
  }

  @Test
  void everyPairSettlesInEveryPlaceOnAShapedBoard() {
    List<String> specials = List.of("e-", "e|", "f+", "*", "!", "g");
    Board shape = Games.typed(Variant.ADVENTURE, "*bc.a/c.a~bc/a#c^d./.dab~~c").board();
    int played = 0;
    for (int cell = 0; cell < shape.size(); cell++) {
      for (int other : List.of(cell + 1, cell + shape.columns())) {
        if (other >= shape.size() || !shape.spot(cell).isBeside(shape.spot(other))) {
          continue;
        }
        for (int pair = 0; pair < specials.size() * specials.size(); pair++) {
          Board board = shape.copy();
          board.put(cell, piece(specials.get(pair / specials.size()), 100));
          board.put(other, piece(specials.get(pair % specials.size()), 101));
          if (Swaps.clears(board, cell, other)) {
            Terms terms = new Terms(Variant.BLITZ, 7, false, List.of(), List.of());
            Game game = Referee.judge(terms, board, Tally.opening(0, 90));
            Move swap = new Move.Swap(board.spot(cell), board.spot(other));
            StillBoards.check(Games.play(game, swap, played++));
          }
        }
      }
    }
    assertThat(played).isGreaterThan(150);
  }

  private static Piece piece(String symbol, int id) {
    Piece typed = Games.typed(Variant.BLITZ, symbol + "bc/*ab/bca").board().piece(0);
    return new Piece(id, typed.type(), typed.kind());
  }
}
