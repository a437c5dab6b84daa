package parlour.solitaire.solver;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.solitaire.engine.Area;
import parlour.solitaire.engine.AutoMoves;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Pile;
import parlour.solitaire.engine.Stock;
import parlour.solitaire.engine.Transfer;

/** A search's steps as a player's moves, found by playing them under the real rules. */
final class Plan {
  private final Engine<Game> rules;
  private final List<Game> games = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();
  private Game game;
  private boolean ended;

  Plan(Engine<Game> rules, Game start, List<Search.Step> steps) {
    this.rules = rules;
    game = start;
    playSafeMoves();
    for (Search.Step step : steps) {
      Card card = new Card(step.card());
      while (!ended && game.talon().contains(card) && !isOnWaste(card)) {
        play(Stock.TURN);
      }
      if (!ended) {
        Pile from = pileOf(card);
        play(new Transfer(from, from.cards().indexOf(card), target(card, step.to())).move());
        playSafeMoves();
      }
    }
  }

  List<Move> moves() {
    return moves;
  }

  /** The game before each move. */
  List<Game> games() {
    return games;
  }

  private void playSafeMoves() {
    while (!ended && AutoMoves.safe(game).isPresent()) {
      play(AutoMoves.safe(game).orElseThrow().move());
    }
  }

  private void play(Move move) {
    games.add(game);
    moves.add(move);
    game = rules.play(game, move, Turn.unwatched(Dice.of(0))).state();
    ended = rules.standing(game).status() != Status.PLAYING;
  }

  private boolean isOnWaste(Card card) {
    Pile waste = game.pile(Area.WASTE, 0);
    return !waste.isEmpty() && waste.top().equals(card);
  }

  private Pile target(Card card, int to) {
    return switch (to) {
      case CompactGame.HOME -> game.pile(Area.FOUNDATION, card.suit());
      case CompactGame.CELL -> firstEmpty(Area.CELL);
      case CompactGame.COLUMN -> firstEmpty(Area.COLUMN);
      default -> pileOf(new Card(to));
    };
  }

  private Pile firstEmpty(Area area) {
    return game.piles(area).stream().filter(Pile::isEmpty).findFirst().orElseThrow();
  }

  private Pile pileOf(Card card) {
    return game.piles().stream()
        .filter(pile -> pile.cards().contains(card))
        .findFirst()
        .orElseThrow();
  }
}
