package parlour.solitaire.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.api.Text;
import parlour.solitaire.Games;

class RulesTest {
  private static final String KLONDIKE =
      "Foundations: C-8 D-8 H-8 S-8/Talon: 9D JD TS QD/<9C> QH/<TC> <KD> JS TH/<JC> 9H/<9S> KH QS/<TD> <QC> KC/:/<JH> KS";
  private static final String FREECELL =
      "Foundations: C-8 D-7 H-8 S-8/8D KS/9C JS TH/9D QH/9H KC/9S KD/TD JD QD/TC JC QC/TS JH QS KH";

  private static Game table(String mode) {
    return mode.equals("klondike")
        ? Games.typed(Games.KLONDIKE, KLONDIKE)
        : Games.typed(Games.FREECELL, FREECELL);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "a run moves, and the card under it turns up; klondike; drag:column,1,2:column,0; /<9C> QH JS TH/<TC> KD/",
        "a click prefers the foundation; klondike; tap:column,2; H-9 S-8",
        "a click takes a king to the empty column; klondike; tap:column,3,1; /9S/<TD> <QC> KC/KH QS/",
        "the stock turns over; klondike; tap:stock tap:stock tap:stock tap:stock tap:stock tap:stock; /Waste: 9D/Talon: JD TS QD/",
        "a card comes back from a foundation; klondike; drag:foundation,0:column,2; /<JC> 9H 8C/",
        "a click prefers a card to a cell; freecell; tap:column,2; /9H KC QH/",
        "safe cards go home by themselves; freecell; tap:column,0; D-8 H-8 S-8/Freecells: KS - - -/:/"
      })
  void movesDoWhatTheRulesSay(String rule, String mode, String moves, String part) {
    assertThat(Games.POSITIONS.write(Games.play(table(mode), moves))).contains(part);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "klondike drag:column,0:column,5 refused.king",
        "klondike drag:column,0:column,3 refused.column",
        "klondike drag:column,0:column,1,2 refused.column",
        "klondike drag:column,1,2:column,0,0 refused.buried",
        "klondike drag:column,0,0:column,5 refused.face-down",
        "klondike drag:column,2:foundation,1 refused.foundation",
        "klondike drag:column,2:waste refused.stock",
        "klondike drag:column,2:cell,0 refused.no-pile",
        "klondike tap:column,1 refused.nowhere",
        "klondike tap:foundation,0 refused.drag-back",
        "klondike tap:waste refused.empty",
        "klondike tap:0,0 refused.no-pile",
        "klondike tick refused.other",
        "freecell tap:stock refused.no-pile",
        "freecell tap:column,0,0 refused.no-run",
        "freecell drag:column,1,1:cell,0 refused.cell",
        "freecell drag:foundation,0:cell,0 refused.home"
      })
  void anIllegalMoveIsRefusedWithTheReason(String mode, String move, String reason) {
    assertThat(Games.reason(Games.attempt(table(mode), Move.parse(move)))).startsWith(reason + "[");
  }

  @ParameterizedTest
  @CsvSource({
    "KS KC, KH/KD/QC/QS/TC/JC 9C, 0",
    "KS KC KH, KD/QC/QS/TC/JC 9C/:, 0",
    "KS KC KH, KD/QC/QS/TC/JC/9C, 2",
    "KS KC KH KD, QC/QS/TC/JC/9C/:, 2"
  })
  void aRunNeedsRoomToMoveCardByCard(String cells, String columns, int limit) {
    Game game =
        Games.typed(
            Games.FREECELL,
            "Founds: C-8 D-Q H-8 S-8/FC: " + cells + "/9H JS TH 9S/TS JH QH/" + columns);
    Outcome<Game> outcome = Games.attempt(game, Move.parse("drag:column,0,1:column,1"));
    assertThat(outcome instanceof Outcome.Accepted<Game> ? "moved" : Games.reason(outcome))
        .isEqualTo(limit == 0 ? "moved" : "refused.long[" + limit + "]");
  }

  @Test
  void drawingThreeShowsEveryThirdCardAndTheLast() {
    Game game = Games.typed(Games.KLONDIKE.with("draw", 3), KLONDIKE);
    assertThat(
            Stock.turns(game).stream()
                .skip(1)
                .map(turned -> turned.pile(Area.WASTE, 0).top().toString()))
        .containsExactly("TS", "QD");
  }

  @Test
  void klondikeFinishesItselfOnceEveryCardIsFaceUp() {
    Game game =
        Games.typed(Games.KLONDIKE, "Founds: C-J D-J H-J S-J/Talon: KD QC QD/<QH> KS/KH QS/KC");
    assertThat(Games.play(game, "tap:stock").isWon()).isFalse();
    assertThat(Games.RULES.standing(Games.play(game, "tap:column,0")).status())
        .isEqualTo(Status.WON);
  }

  @Test
  void aGameIsLostWhenTurningTheStockCannotHelp() {
    String columns =
        "/<AC> <AD> <AH> <AS> <2C> <2D> <2H> <2S> <3C> <3D> <3H> <3S> <4C> <4D> <4H> <4S> <5C> <5D> <5H> <5S> <6C> <6D> <6H> <6S> <7C> <7D> <7H> <7S> <8C> <8D> <8H> <8S> <TC> <TD> <TH> <TS> <QC> <QD> <QH> <QS> KC/KD/KH/KS/JC/JD/JH";
    Game stuck = Games.typed(Games.KLONDIKE, "Talon: JS 9C 9D 9H 9S" + columns);
    assertThat(Games.RULES.standing(stuck).reason()).contains(Text.of("ending.stuck", 52));
    Game open = Games.typed(Games.KLONDIKE, "Talon: JS 9C 9D AS 9S" + columns.replace("AS", "9H"));
    assertThat(Games.RULES.moves(open)).containsExactly(Stock.TURN, Stock.DRAW.move());
  }

  @ParameterizedTest
  @MethodSource("parlour.solitaire.Games#setups")
  void exactlyTheListedMovesAreAcceptedAndEachCanBeMadeOnTheTable(Setup setup) {
    List<Game> games = Games.randomGame(setup, 1, 25);
    Game game = games.get(games.size() - 1);
    List<Spot> spots =
        Games.MODULE.renderer().draw(game).sprites().stream()
            .flatMap(sprite -> sprite.spot().stream())
            .toList();
    List<Move> accepted =
        spots.stream()
            .flatMap(
                from ->
                    Stream.concat(
                        Stream.of(new Move.Tap(from), Stock.DRAW.move()),
                        spots.stream().<Move>map(to -> new Move.Drag(from, to))))
            .distinct()
            .filter(move -> Games.attempt(game, move) instanceof Outcome.Accepted<Game>)
            .toList();
    assertThat(accepted).containsExactlyInAnyOrderElementsOf(Games.RULES.moves(game));
  }
}
