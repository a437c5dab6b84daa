package parlour.tiletray.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.RULES;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.picks;
import static parlour.tiletray.Game.play;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.withoutProof;
import static parlour.tiletray.Game.written;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.Tray;

class TraySolverTest {
  private static final Duration AMPLE = Duration.ofHours(1);

  /** Whichever way it starts, seven different tiles come before any triple. */
  private static final String HOPELESS = pile("ABCDEFG".repeat(3));

  private static final List<String> SPECIALS =
      List.of("+frozen1", "+frozen2", "+frozen4", "+face-down", "+locked", "+key");

  @Test
  void theOutlookAgreesWithBruteForce() {
    Map<Outlook, Integer> seen = new TreeMap<>();
    for (int seed = 0; seed < 400; seed++) {
      Table table = smallPosition(Dice.of(seed), seed >= 150);
      Advice advice = advise(table, AMPLE);
      Outlook truth = canWin(table, new HashSet<>()) ? Outlook.WINNABLE : Outlook.LOST;
      assertThat(advice.outlook()).as(() -> written(table)).isEqualTo(truth);
      if (truth == Outlook.WINNABLE) {
        assertThat(play(table, advice.plan()).status()).isEqualTo(Status.WON);
      }
      seen.merge(truth, 1, Integer::sum);
    }
    assertThat(seen.values()).hasSize(2).allMatch(count -> count > 50);
  }

  @Test
  void hintsFromTheDealWinWithNoTimeToThink() {
    for (Setup setup : List.of(CLASSIC, SUMMIT, level(20), level(50))) {
      Table table = deal(setup, 11);
      while (table.status() == Status.PLAYING) {
        Advice advice = advise(table, Duration.ZERO);
        assertThat(advice.outlook()).isEqualTo(Outlook.WINNABLE);
        table = play(table, advice.move().orElseThrow(), 0);
      }
      assertThat(RULES.standing(table).stars()).isEqualTo(3);
    }
  }

  @Test
  void aWayOnceFoundIsRememberedFromHintToHint() {
    TraySolver solver = new TraySolver();
    Table table = withoutProof(deal(SUMMIT, 2));
    List<Move> plan = solver.advise(table, Budget.of(AMPLE)).plan();
    Advice later = solver.advise(play(table, plan.subList(0, 10)), Budget.of(Duration.ZERO));
    assertThat(later).isEqualTo(new Advice(plan.subList(10, plan.size()), Outlook.WINNABLE));
  }

  @Test
  void aRememberedWayIsNotTrustedForOtherFaces() {
    TraySolver solver = new TraySolver();
    assertThat(solver.advise(position(pile("AAABBBCCCDDDEEEFFFGGG")), Budget.of(AMPLE)).outlook())
        .isEqualTo(Outlook.WINNABLE);
    assertThat(solver.advise(position(HOPELESS), Budget.of(AMPLE)).outlook())
        .isEqualTo(Outlook.LOST);
  }

  @Test
  void aRememberedWayIsNotTrustedAfterAnUndo() {
    TraySolver solver = new TraySolver();
    Table start = position(pile("AABBAB"));
    Table shelved = play(start, "tap:left,5 tap:left,4 tap:left,3 use:set-aside");
    for (Table table : List.of(shelved, start)) {
      List<Move> plan = solver.advise(table, Budget.of(AMPLE)).plan();
      assertThat(play(table, plan).status()).isEqualTo(Status.WON);
    }
  }

  @Test
  void withNoTimeAndNoProofTheHintIsLegalAndPromisesNothing() {
    Table table = withoutProof(deal(SUMMIT, 2));
    Advice advice = advise(table, Duration.ZERO);
    assertThat(advice.outlook()).isEqualTo(Outlook.UNKNOWN);
    assertThat(picks(table)).contains(advice.move().orElseThrow());
  }

  @Test
  void aLostPositionIsLostWhateverThePropsCouldDoButTheHintIsAProp() {
    Table table = position(HOPELESS);
    assertThat(advise(table, AMPLE))
        .isEqualTo(new Advice(List.of(Move.parse("use:shuffle")), Outlook.LOST));
    for (int i = 0; i < Tray.SLOTS; i++) {
      table = play(table, picks(table));
    }
    assertThat(advise(table, AMPLE))
        .isEqualTo(new Advice(List.of(Move.parse("use:set-aside")), Outlook.LOST));
  }

  @Test
  void hundredsOfFreeTilesAlikeDoNotSwampTheSearch() {
    Table table =
        position(
            Spot.grid(30, 30).stream()
                .map(cell -> "A@" + 2 * cell.column() + "," + 2 * cell.row() + ",0")
                .collect(Collectors.joining(" ")));
    assertThat(advise(table, AMPLE).plan()).hasSize(900);
  }

  @Test
  void theGreedyPlayerIsBlindToHiddenFaces() {
    String seen = " A@0,0,1 B@2,0,1 C@4,0,1 | A B C";
    assertThat(GreedyPlayer.pick(position("A@0,0,0 B@2,0,0 C@4,0,0" + seen)))
        .isEqualTo(GreedyPlayer.pick(position("C@0,0,0 A@2,0,0 B@4,0,0" + seen)));
  }

  @Test
  void theGreedyPlayerIsBlindToFaceDownTiles() {
    assertThat(GreedyPlayer.pick(position("A@0,0,0+face-down B@4,0,0+face-down B@8,0,0 | A A B")))
        .hasToString("tap:8,0,0");
  }

  @Test
  void aKeyUnderALockIsLost() {
    Table table = position("A@0,0,0+key A@0,0,1+locked A@4,0,0");

    assertThat(advise(table, AMPLE).outlook()).isEqualTo(Outlook.LOST);
  }

  @Test
  void theGreedyPlayerUncoversATripleThatItCanSee() {
    Table table = position("A@0,0,0 B@1,1,1 C@8,0,0 C@8,0,1 C@8,0,2 B@left,0 B@left,1 | A A");
    assertThat(GreedyPlayer.pick(table)).hasToString("tap:1,1,1");
  }

  private static Advice advise(Table table, Duration time) {
    return new TraySolver().advise(table, Budget.of(time));
  }

  private static String pile(String kinds) {
    return IntStream.range(0, kinds.length())
        .mapToObj(place -> kinds.charAt(place) + "@left," + place)
        .collect(Collectors.joining(" "));
  }

  /** Some 24 tiles, a layer each, strewn over a small board, the piles, the tray and the shelf. */
  private static Table smallPosition(Dice dice, boolean withSpecials) {
    String all = dice.pick(List.of("ABCDEFGH", "AABBCDEF", "AABCDEFG", "ABCDEFG")).repeat(3);
    List<Character> kinds = dice.shuffled(all.chars().mapToObj(c -> (char) c).toList());
    int tray = dice.below(3);
    int shelf = tray + dice.below(2) * dice.below(4);
    int piles = shelf + dice.below(9);
    StringBuilder board = new StringBuilder();
    StringBuilder rest = new StringBuilder("|");
    for (int i = 0; i < kinds.size(); i++) {
      rest.append(i == tray ? "|" : "");
      if (i < shelf) {
        rest.append(kinds.get(i));
      } else if (i < piles) {
        board.append(kinds.get(i) + (i % 2 == 0 ? "@left," : "@right,") + (i - shelf) / 2 + " ");
      } else {
        board.append(kinds.get(i) + "@" + dice.below(4) + "," + dice.below(3) + "," + i);
        if (withSpecials) {
          board.append(
              i == kinds.size() - 4 ? "+key" : dice.below(5) > 0 ? "" : dice.pick(SPECIALS));
        }
        board.append(' ');
      }
    }
    return position(board.append(rest).toString());
  }

  /** Tries every pick by the rules themselves. The board and the shelf fix what the tray holds. */
  private static boolean canWin(Table table, Set<String> tried) {
    if (table.status() != Status.PLAYING) {
      return table.status() == Status.WON;
    }
    return tried.add(table.board().faces() + table.shelf())
        && picks(table).stream().anyMatch(pick -> canWin(play(table, pick, 0), tried));
  }
}
