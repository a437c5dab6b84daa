package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import parlour.api.Dice;
import parlour.api.Status;
import parlour.api.Turn;

/** One move being worked out: its own copy of the board, the score, the dice and the beats. */
final class Play {
  final Terms terms;
  final Board board;
  final Scorer scorer;
  final Dice dice;

  private final Turn<Game> turn;
  private final List<Effect> effects = new ArrayList<>();
  private int lastPiece;
  private int lastEffect;

  Play(Game game, Turn<Game> turn) {
    this.turn = turn;
    terms = game.terms();
    board = game.board().copy();
    scorer = new Scorer(terms, game.tally());
    dice = turn.dice();
    lastPiece = board.lastId();
  }

  Piece newPiece(Piece.Type type, int kind) {
    return new Piece(++lastPiece, type, kind);
  }

  /** Adds an effect to the next beat. */
  Effect show(Effect.Type type, int cell, int value) {
    return show(new Effect(type, ++lastEffect, cell, value, Piece.NONE));
  }

  /** Adds a piece that is off the board to the next beat. */
  void show(Effect.Type type, int cell, Piece piece) {
    show(new Effect(type, ++lastEffect, cell, 0, piece));
  }

  private Effect show(Effect effect) {
    effects.add(effect);
    return effect;
  }

  /** Shows an effect of the last beat again, in another cell. */
  void carry(Effect effect, int cell) {
    show(new Effect(effect.type(), effect.id(), cell, effect.value(), effect.piece()));
  }

  /** Adds the points that were earned since the score was {@code before}. */
  void showPoints(int cell, long before) {
    if (scorer.score() != before) {
      show(Effect.Type.POINTS, cell, (int) (scorer.score() - before));
    }
  }

  /** Shows the board as it is now, with the effects added since the last beat. */
  void beat(String cue) {
    turn.beat(cue, () -> picture(effects));
    effects.clear();
  }

  /** Shows the board with effects that are only worked out if somebody is watching. */
  void beat(String cue, Supplier<List<Effect>> shown) {
    turn.beat(cue, () -> picture(shown.get()));
  }

  /** Holds the board for a moment under a banner. */
  void announce(Effect.Type news) {
    show(news, Board.NOWHERE, 0);
    beat("announce");
  }

  boolean isWon() {
    return !terms.goals().isEmpty() && Referee.isWon(terms, board, scorer.tally());
  }

  /** Shows the pieces moving to their places in another arrangement. */
  void rearrange(Board arrangement) {
    Arrays.setAll(board.pieces(), arrangement::piece);
    beat("shuffle");
  }

  /** The position that the move ends in, after the bonus for a win and any free reshuffle. */
  Game end() {
    if (isWon()) {
      Finale.spendSpareMoves(this);
    }
    if (terms.variant().hasSpecials() && !Swaps.exist(board)) {
      Deal.revive(board, terms.kinds(), dice)
          .ifPresent(
              revived -> {
                announce(Effect.Type.SHUFFLE);
                rearrange(revived);
              });
    }
    return Referee.judge(terms, board, scorer.tally());
  }

  private Game picture(List<Effect> shown) {
    return new Game(terms, board.copy(), scorer.tally(), Status.PLAYING, List.copyOf(shown));
  }
}
