package parlour.mahjong;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.mahjong.Game.RULES;
import static parlour.mahjong.Game.attempt;
import static parlour.mahjong.Game.deal;
import static parlour.mahjong.Game.hintsWin;
import static parlour.mahjong.Game.level;
import static parlour.mahjong.Game.play;
import static parlour.mahjong.Game.position;
import static parlour.mahjong.Game.randomGame;
import static parlour.mahjong.Game.reason;
import static parlour.mahjong.Game.written;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Shade;
import parlour.api.Status;
import parlour.api.Text;

class RulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          d1@0,0,0 d1@2,0,0 d1@4,0,0 d1@6,0,0 => [swap:0,0,0:6,0,0]
          d1@2,1,0 b1@0,0,0 b1@4,2,0 d1@9,0,0 => [swap:0,0,0:4,2,0]
          d1@2,2,0 b1@0,0,0 b2@4,4,0 d1@9,0,0 b1@2,0,0 b2@2,4,0 => [swap:0,0,0:2,0,0, swap:2,2,0:9,0,0, swap:2,4,0:4,4,0]
          d1@0,0,0 d1@1,1,3                   => []
          d1@0,0,0 d1@2,0,1                   => [swap:0,0,0:2,0,1]
          f1@0,0,0 f4@0,2,0 s2@0,4,0 s3@0,6,0 => [swap:0,0,0:0,2,0, swap:0,4,0:0,6,0]
          """)
  void twoTilesGoIfTheyMatchAndBothHaveTheTopAndASideOpen(String position, String pairs) {
    assertThat(Rules.pairs(position(position))).hasToString(pairs);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          swap:0,0,0:2,0,0 => refused.between
          swap:0,0,0:9,0,0 => refused.covered
          swap:0,0,0:4,0,0 => refused.unlike
          swap:0,0,0:0,0,0 => refused.same
          swap:0,0,0:0,0   => refused.no-tile
          tap:0,0,0        => refused.unknown
          """)
  void anIllegalMoveIsRefusedWithItsCause(String move, String cause) {
    Table table = position("d1@0,0,0 d1@2,0,0 b1@4,0,0 b1@9,0,0 c1@9,0,1 c1@9,4,0");

    assertThat(reason(attempt(table, Move.parse(move)))).startsWith(cause + " ");
  }

  @Test
  void withNoPairTheGameIsLostUntilAShuffleWhichCostsAStar() {
    Table stuck = position("d1@0,0,0 b2@2,0,0 d1@4,0,0 b2@6,0,0");
    Table shuffled = play(stuck, RULES.moves(stuck));
    Table won = play(shuffled, new Playout(shuffled).moves(shuffled.proof()));

    assertThat(RULES.standing(stuck).reason()).contains(Text.of("lost", 4));
    assertThat(RULES.standing(won).stars()).isEqualTo(2);
    assertThat(RULES.moves(won)).isEmpty();
  }

  @Test
  void aFullLayoutIsDealtOneWholeSet() {
    Table table = deal(1, 1);
    Map<Face, Long> counts =
        table.tiles().stream().collect(Collectors.groupingBy(Tile::face, Collectors.counting()));

    assertThat(RULES.standing(table).counters().get(0).value()).isEqualTo(144);
    assertThat(counts)
        .hasSize(42)
        .allSatisfy((face, count) -> assertThat(count).isEqualTo(face.group() < 34 ? 4 : 1));
  }

  @Test
  void hintsWinEveryLayoutAndEveryShuffleWithNoTimeToThink() {
    for (int level = 1; level <= Layouts.NAMES.size(); level++) {
      List<Table> game = randomGame(deal(level, level), Dice.of(level));
      Table late = game.get(game.size() - 2);
      Table shuffled = attempt(late, Rules.SHUFFLE.move()).state();

      assertThat(hintsWin(game.get(0))).as("level " + level).isTrue();
      assertThat(hintsWin(shuffled)).as("level " + level).isTrue();
      assertThat(shuffled.tiles())
          .map(Tile::face)
          .containsExactlyInAnyOrderElementsOf(late.tiles().stream().map(Tile::face).toList());
    }
  }

  @Test
  void aShuffleMovesTilesThatLieOnEachOther() {
    Table typed = position("d1@0,0,0 d1@0,0,1");
    Table played =
        play(
            position("d1@0,0,0 d1@0,0,1 b1@4,0,0 b1@8,0,0"),
            List.of(Move.parse("swap:4,0,0:8,0,0")));

    for (Table table : List.of(typed, played)) {
      assertThat(hintsWin(attempt(table, Rules.SHUFFLE.move()).state())).isTrue();
    }
  }

  /** Saves, share codes and daily deals depend on it. */
  @Test
  void seedsGiveTheDealsThatTheyAlwaysGave() {
    List<String> deals =
        IntStream.rangeClosed(1, 12)
            .mapToObj(
                level ->
                    written(attempt(deal(level, 1), Rules.SHUFFLE.move()).state())
                        + written(deal(level, 1)))
            .toList();

    assertThat(deals.hashCode()).isEqualTo(-391825813);
  }

  @Test
  void everyLessonPlays() {
    for (Lesson lesson : new Mahjong().info().featuredMode().lessons()) {
      assertThat(RULES.standing(play(position(lesson.position()), lesson.moves())).status())
          .as(lesson.id())
          .isEqualTo(Status.PLAYING);
    }
  }

  @Test
  void exactlyTheFreeTilesAreUnshadedAndEveryFaceHasAPicture() {
    Table table = position("d1@0,0,0 d1@2,0,0 b1@4,0,0 b1@9,0,0 c1@9,0,1 c1@9,4,0");

    assertThat(new TableRenderer().draw(table).sprites())
        .filteredOn(sprite -> !sprite.shades().contains(Shade.COVERED))
        .flatMap(sprite -> sprite.spot().stream().toList())
        .hasToString("[0,0,0, 4,0,0, 9,4,0, 9,0,1]");
    assertThat(Face.ALL)
        .allMatch(
            face ->
                Face.class.getResource("art/" + ((Look.Art) face.art()).name() + ".svg") != null)
        .map(Face::code)
        .doesNotHaveDuplicates();
  }
}
