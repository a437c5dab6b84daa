package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.NOTATION;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.everyLayout;
import static parlour.tiletray.Game.picks;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.randomGame;
import static parlour.tiletray.Game.reason;
import static parlour.tiletray.Game.written;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.api.Text;

class NotationTest {
  private static final String CLEAN = "A@0,0,0 B@4,0,0 A@1,1,1 C@left,0 C@left,1 | A B B | C";

  private static final String SPECIALS =
      "A@0,0,0+frozen2 B@4,0,0+locked A@1,1,1+face-down C@left,0+key C@left,1 | A B B | C";

  @Test
  void specialTilesAreReadHoweverTheyAreTyped() {
    String typed =
        "a@0,0,0 + Frozen 2, b@4,0,0+LOCKED a@1,1,1 +face-down c@left,0+key;c@left,1|abb|c";
    assertThat(written(position(typed))).isEqualTo(SPECIALS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "c@LEFT,1 a@1,1,1 c@Left,0 b@4,0,0 a@0,0,0|abb|c",
        "  A @ 0, 0, 0\tB@4 ,0,0\r\nA@1,1,1\n\nC@left, 0 / C@left,1\n|\nA  B B |  C\n",
        "A@0,0,0, B@04,0,0,A@1,1,1; C@left,0, C@left,1, | A, B, B | C"
      })
  void aPositionIsReadHoweverItIsTyped(String typed) {
    assertThat(written(position(typed))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"A@0,0,0 A@2,0,0 A@4,0,0", "A@0,0,0 | A A", "A@0,0,0 | | A A", "|"})
  void emptyPartsAreLeftOutAtTheEndOnly(String text) {
    assertThat(written(position(text))).isEqualTo(text);
  }

  @Test
  void aTypedPositionHasNoProofNoScoreAndBothProps() {
    Table table = position(CLEAN);
    assertThat(table.proof().isKnown()).isFalse();
    assertThat(table.score()).isZero();
    assertThat(table.props()).containsExactly(Prop.values());
  }

  @Test
  void everyPlayedPositionReadsBackWithTheSamePicks() {
    for (Setup setup : everyLayout()) {
      List<Table> game = randomGame(deal(setup.with("proven", false), 2), 2);
      for (Table table : List.of(game.get(0), game.get(game.size() - 2))) {
        Table read = position(written(table));
        assertThat(written(read)).isEqualTo(written(table));
        assertThat(picks(read)).isEqualTo(picks(table));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          A@0,0,0 A@1,1,0 A@4,0,0       => position.overlap [0,0,0, 1,1,0]
          A@0,0,0 B@0,0,0               => position.twice [0,0,0]
          A@left,0 A@left,0 | A         => position.twice [left,0]
          A@left,0 A@left,2 | A         => position.gap [left,2, left,1]
          A@0,0,0 A@left,0 | A | A      => position.count [4, A]
          A@0,0,0 | A A B               => position.count [1, B]
          | A A A                       => position.triple [A]
          | A B C D E F G H             => position.tray [8, 7]
          | | A B C D                   => position.shelf [4, 3]
          A@0,0,0 | A | A | A           => position.parts []
          A@0,0 A@2,0,0                 => position.tile [A@0,0]
          A@0,0,0,0                     => position.tile [A@0,0,0,0]
          A@0.5,0,0                     => position.tile [A@0.5,0,0]
          AB@0,0,0                      => position.tile [AB@0,0,0]
          A@shelf,0                     => position.tile [A@shelf,0]
          A@0,0,0 | A 7                 => position.kind [7]
          A@0,0,0 | A é                 => position.kind [é]
          A@-1,0,0                      => position.range [A@-1,0,0, 199, 999]
          A@0,200,0                     => position.range [A@0,200,0, 199, 999]
          A@0,0,99999999999             => position.range [A@0,0,99999999999, 199, 999]
          A@0,0,0+locked | A A          => position.no-key []
          A@0,0,0+frozen0 | A A         => position.frozen [A@0,0,0+frozen0, 99]
          A@0,0,0+wet | A A             => position.tile [A@0,0,0+wet]
          A@0,0,0 + key +locked | A A   => position.tile [A@0,0,0 +]
          ' '                           => position.empty []
          """)
  void aFaultIsRefusedWithItsCause(String typed, String cause) {
    Text reason = reason(NOTATION.read(typed, CLASSIC));
    assertThat(reason.key() + " " + reason.arguments()).isEqualTo(cause);
  }

  @Test
  void moreTilesThanTheLimitAreRefused() {
    String tower =
        IntStream.range(0, 999).mapToObj(i -> "A@0,0," + i).collect(Collectors.joining(" "));
    assertThat(position(tower).board().size()).isEqualTo(999);
    assertThat(reason(NOTATION.read(tower + " A@4,4,0", CLASSIC)))
        .isEqualTo(Text.of("position.too-many", 999));
  }

  @Test
  void mangledTextIsRefusedOrElsePlayable() {
    Dice dice = Dice.of(1);
    for (int i = 0; i < Typos.RUNS; i++) {
      String typed = Typos.in(i % 2 == 0 ? CLEAN : SPECIALS, dice);
      Outcome<Table> outcome = NOTATION.read(typed, CLASSIC.with("proven", false));
      if (outcome instanceof Outcome.Accepted<Table> accepted) {
        String clean = written(accepted.state());
        assertThat(written(position(clean))).as(typed).isEqualTo(clean);
        assertThat(randomGame(accepted.state(), i))
            .last()
            .extracting(Table::status)
            .isNotEqualTo(Status.PLAYING);
      } else {
        assertThat(reason(outcome).key()).as(typed).startsWith("position.");
      }
    }
  }
}
