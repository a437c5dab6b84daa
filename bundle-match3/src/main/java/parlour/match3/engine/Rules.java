package parlour.match3.engine;

import java.util.Arrays;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** The rules of all four modes. */
public final class Rules implements Engine<Game> {
  @Override
  public Class<Game> stateType() {
    return Game.class;
  }

  @Override
  public Outcome<Game> deal(Setup setup, Dice dice) {
    try {
      return Outcome.of(Opening.of(setup).deal(dice));
    } catch (Refusal refusal) {
      return refusal.outcome();
    }
  }

  @Override
  public List<Move> moves(Game game) {
    if (game.status() != Status.PLAYING) {
      return List.of();
    }
    Variant variant = game.terms().variant();
    if (variant == Variant.FREE_SWAP) {
      return new FreeSwaps(game.board());
    }
    List<Move> moves = Swaps.list(game.board());
    if (variant == Variant.BLITZ) {
      moves.add(Move.TICK);
    }
    return moves;
  }

  @Override
  public Outcome<Game> play(Game game, Move move, Turn<Game> turn) {
    if (game.status() != Status.PLAYING) {
      return Outcome.refuse("refused.over");
    }
    if (move instanceof Move.Swap swap) {
      return swap(game, swap, turn);
    }
    if (move instanceof Move.Tick && game.terms().variant() == Variant.BLITZ) {
      return Outcome.of(tick(new Play(game, turn)));
    }
    return Outcome.refuse("refused.not-a-swap");
  }

  @Override
  public Standing standing(Game game) {
    return Scoreboard.of(game);
  }

  private static Outcome<Game> swap(Game game, Move.Swap swap, Turn<Game> turn) {
    Board board = game.board();
    for (Spot spot : List.of(swap.first(), swap.second())) {
      if (!spot.isOnGrid(board.rows(), board.columns())
          || board.terrain()[board.cell(spot)] == Terrain.HOLE) {
        return Outcome.refuse("refused.off-board", spot);
      }
      if (!board.isOpen(board.cell(spot))) {
        return Outcome.refuse(
            board.terrain()[board.cell(spot)].isRock() ? "refused.stone" : "refused.ice");
      }
    }
    int first = board.cell(swap.first());
    int second = board.cell(swap.second());
    if (game.terms().variant() == Variant.FREE_SWAP) {
      if (board.kind(first) == board.kind(second)) {
        return Outcome.refuse("refused.alike");
      }
    } else if (!swap.first().isBeside(swap.second())) {
      return Outcome.refuse("refused.apart");
    } else if (!Swaps.clears(board, first, second)) {
      swapAndReturn(new Play(game, turn), first, second);
      return Outcome.refuse("refused.no-line");
    }
    return Outcome.of(swap(new Play(game, turn), first, second));
  }

  private static Game swap(Play play, int first, int second) {
    play.board.swap(first, second);
    play.scorer.swapped();
    play.beat("swap");
    new Cascade(play).followSwap(first, second);
    if (play.terms.variant() == Variant.ADVENTURE
        && Referee.isWon(play.terms, play.board, play.scorer.tally())) {
      Finale.spendSpareMoves(play);
    }
    return end(play);
  }

  private static void swapAndReturn(Play play, int first, int second) {
    play.board.swap(first, second);
    play.beat("swap");
    play.board.swap(first, second);
    play.beat("swap-back");
  }

  private static Game tick(Play play) {
    play.scorer.secondPassed();
    if (play.scorer.left() == 0) {
      Finale.callTime(play);
    }
    return end(play);
  }

  private static Game end(Play play) {
    if (play.terms.variant().hasSpecials() && !Swaps.exist(play.board)) {
      Deal.revive(play.board, play.terms.kinds(), play.dice)
          .ifPresent(revived -> reshuffle(play, revived));
    }
    return play.end();
  }

  private static void reshuffle(Play play, Board revived) {
    play.announce(Effect.Type.SHUFFLE);
    Arrays.setAll(play.board.pieces(), revived::piece);
    play.beat("shuffle");
  }
}
