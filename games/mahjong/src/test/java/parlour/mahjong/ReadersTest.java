package parlour.mahjong;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.mahjong.Game.attempt;
import static parlour.mahjong.Game.hintsWin;
import static parlour.mahjong.Game.level;
import static parlour.mahjong.Game.play;
import static parlour.mahjong.Game.position;
import static parlour.mahjong.Game.read;
import static parlour.mahjong.Game.reason;
import static parlour.mahjong.Game.written;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;

class ReadersTest {
  /** Raise it for a long run with {@code -Dfuzz=TIMES}. */
  private static final int FUZZ_RUNS = 1_500 * Integer.getInteger("fuzz", 1);

  private static final String KEYS = "11234..  \n\n#hwd09,,@-é麻\uD83D\u0000";
  private static final String POSITION = "dr@0,0,0 f1@2,0,0 f2@4,1,0 dr@1,0,1";
  private static final String SPOTS = "0,0,0 2,0,0 4,1,0 1,0,1";
  private static final String LAYOUT =
      """
      kmahjongg-layout-v1.1
      # name: Step
      # by: Ann
      w6
      h3
      d2
      1212..
      434312
      ....43
      # Layer 1
      .12...
      .43...
      ......
      """;

  private final LayoutPackReader reader = new LayoutPackReader();

  @Test
  void versionOnePointOneGivesItsSizeAndMayGiveItsName() {
    assertThat(levels(LAYOUT))
        .containsExactly(PackLevel.of(SPOTS, 1).withTitle("Step").withAuthor("Ann"));
  }

  @Test
  void versionOnePointZeroHasSixteenRowsALayerAndItsMarginDoesNotCount() {
    String empty = ".".repeat(32) + "\n";
    String file =
        "kmahjongg-layout-v1.0\n"
            + empty
            + "..1212\n..434312\n......43\n"
            + empty.repeat(13)
            + "...12\n...43\n"
            + empty.repeat(13 + 48);

    assertThat(levels(file)).map(PackLevel::text).containsExactly(SPOTS);
  }

  @Test
  void slipsInOtherCornersBlankLinesAndSpacesChangeNothing() {
    String file =
        "\n# mine\n"
            + LAYOUT.replace("434312", "34.213").replace("\n", " \t\n\n").replace("w6", "W 6");

    assertThat(levels(file)).map(PackLevel::text).containsExactly(SPOTS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          v1.1   => v2.0   => input.version [2.0]
          .12... => ...... => input.odd [3]
          1212.. => 112... => input.overlap [0,0,0, 1,0,0]
          ....43 => ....4x => input.symbol [22, 6, x]
          ....43 => # gone => input.rows [5, 3]
          h3     => h999   => input.size [18, 200]
          """)
  void aBadLayoutIsNamedWithItsCauseAndTheOthersKeepTheirNumbers(
      String right, String wrong, String cause) {
    List<PackLevel> levels = levels(LAYOUT + LAYOUT.replace(right, wrong) + LAYOUT);

    assertThat(levels)
        .map(
            level ->
                level.line()
                    + " "
                    + level.problem().map(text -> text.key() + " " + text.arguments()).orElse(""))
        .containsExactly("1 ", "14 " + cause, "27 ");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6, 146, 400})
  void anyEvenNumberOfTilesIsDealtAndWon(int tiles) {
    String spots =
        IntStream.range(0, tiles)
            .mapToObj(i -> i % 50 % 10 * 2 + "," + i % 50 / 10 * 2 + "," + i / 50)
            .collect(Collectors.joining(" "));
    Table table = reader.deal(spots, level(1), Dice.of(tiles)).state();

    assertThat(table.tiles()).hasSize(tiles);
    assertThat(play(table, new Playout(table).moves(table.proof())).tiles()).isEmpty();
  }

  @Test
  void aLayoutThatNoDealCanWinIsRefused() {
    assertThat(reason(reader.deal("0,0,0 0,0,1", level(1), Dice.of(1))))
        .startsWith("input.unplayable");
    assertThat(reason(reader.read("1212\n4343"))).startsWith("input.no-layout");
  }

  @Test
  void aPositionIsReadHoweverItIsTyped() {
    assertThat(written(position(" DR @ 1, 0, 1,F2@4,1,0;\r\nf1@2,0,0 / dr@0,0,0,")))
        .isEqualTo(POSITION);
    assertThat(written(position("-"))).isEqualTo("-");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          d0@0,0,0            => input.tile [d0@0,0,0]
          d1@0,0              => input.spot [0,0, 199]
          d1@0,200,0          => input.spot [0,200,0, 199]
          d1@0,0,0 d2@2,0,0   => input.unpaired [d1]
          d1@0,0,0 d1@1,1,0   => input.overlap [0,0,0, 1,1,0]
          """)
  void aBadPositionIsRefusedWithItsCause(String typed, String cause) {
    assertThat(reason(read(typed))).isEqualTo(cause);
  }

  @Test
  void mangledTextIsRefusedOrElsePlayable() {
    Dice dice = Dice.of(1);
    for (int i = 0; i < FUZZ_RUNS; i++) {
      List<Outcome<Table>> outcomes = new ArrayList<>();
      outcomes.add(read(mangled(POSITION, dice)));
      outcomes.add(reader.deal(mangled(SPOTS, dice), level(1), dice));
      levels(mangled(LAYOUT, dice))
          .forEach(level -> outcomes.add(reader.deal(level.text(), level(1), dice)));
      for (Outcome<Table> outcome : outcomes) {
        if (outcome instanceof Outcome.Accepted<Table> accepted
            && !accepted.state().tiles().isEmpty()) {
          assertThat(position(written(accepted.state())).tiles())
              .isEqualTo(accepted.state().tiles());
          assertThat(hintsWin(attempt(accepted.state(), Rules.SHUFFLE.move()).state())).isTrue();
        }
      }
    }
  }

  private List<PackLevel> levels(String text) {
    return reader.read(text) instanceof Outcome.Accepted<Pack> pack
        ? pack.state().levels()
        : List.of();
  }

  private static String mangled(String text, Dice dice) {
    StringBuilder typed = new StringBuilder(text);
    for (int slips = 1 + dice.below(3); slips > 0 && !typed.isEmpty(); slips--) {
      int at = dice.below(typed.length());
      typed.replace(
          at,
          Math.min(typed.length(), at + dice.below(3)),
          dice.below(3) == 0 ? "" : "" + KEYS.charAt(dice.below(KEYS.length())));
    }
    return typed.toString();
  }
}
