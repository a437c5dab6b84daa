package parlour.match3.engine;

import java.util.List;
import java.util.Optional;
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
      return Boosters.moves(game);
    }
    Variant variant = game.terms().variant();
    if (variant == Variant.FREE_SWAP) {
      return new FreeSwaps(game.board());
    }
    List<Move> moves = Swaps.list(game.board());
    if (variant == Variant.BLITZ) {
      moves.add(Move.TICK);
    }
    if (game.tally().boosters() != null) {
      moves.addAll(Boosters.moves(game));
    }
    return moves;
  }

  @Override
  public Outcome<Game> play(Game game, Move move, Turn<Game> turn) {
    Optional<Booster> booster = Boosters.named(game, move);
    if (booster.isPresent()) {
      return Boosters.play(game, booster.get(), move, turn);
    }
    if (game.status() != Status.PLAYING) {
      return Outcome.refuse("refused.over");
    }
    if (move instanceof Move.Swap swap) {
      return swap(game, swap, turn);
    }
    if (move instanceof Move.Tick && game.terms().variant() == Variant.BLITZ) {
      return Outcome.of(tick(new Play(game, turn)));
    }
    return Outcome.refuse(
        move instanceof Move.UseAt ? "refused.no-boosters" : "refused.not-a-swap");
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
        return Outcome.refuse(whyFixed(board.terrain()[board.cell(spot)]));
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

  private static String whyFixed(Terrain terrain) {
    return switch (terrain) {
      case ICE -> "refused.ice";
      case STONE, BOULDER -> "refused.stone";
      case MOSS -> "refused.moss";
      case CRATE_1, CRATE_2, CRATE_3 -> "refused.crate";
      case OPEN, HOLE -> throw new IllegalArgumentException(terrain + " holds nothing in place");
    };
  }

  private static Game swap(Play play, int first, int second) {
    int moss = play.terms.variant().hasSpecials() ? Goal.onBoard(Goal.Type.MOSS, play.board) : 0;
    play.board.swap(first, second);
    play.scorer.swapped();
    play.beat("swap");
    Cascade cascade = new Cascade(play);
    cascade.followSwap(first, second);
    if (!play.isWon() && Conveyors.advance(play)) {
      cascade.followBelts();
    }
    if (moss > 0 && !play.isWon() && Goal.onBoard(Goal.Type.MOSS, play.board) == moss) {
      Moss.grow(play);
    }
    return play.end();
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
    return play.end();
  }
}
