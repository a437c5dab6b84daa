package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Status;
import parlour.api.Turn;

/** The rules of the {@link Booster}s. None takes a move, so belts stand still and moss waits. */
final class Boosters {
  private Boosters() {}

  /** The legal uses. Once the moves have run out, only more moves can help. */
  static List<Move> moves(Game game) {
    List<Move> moves = new ArrayList<>();
    Board board = game.board();
    Tally tally = game.tally();
    boolean inPlay = game.status() == Status.PLAYING;
    if (inPlay && tally.has(Booster.HAMMER)) {
      for (int cell : board.cells(board::canBeStruck)) {
        moves.add(new Move.UseAt(Booster.HAMMER.id(), board.spot(cell)));
      }
    }
    if (inPlay && tally.has(Booster.SHUFFLE)) {
      moves.add(new Move.Use(Booster.SHUFFLE.id()));
    }
    if (tally.has(Booster.MORE_MOVES) && game.status() != Status.WON && Swaps.exist(board)) {
      moves.add(new Move.Use(Booster.MORE_MOVES.id()));
    }
    return moves;
  }

  /** The booster that a move names, in a game that has boosters. */
  static Optional<Booster> named(Game game, Move move) {
    String action =
        move instanceof Move.UseAt aimed
            ? aimed.action()
            : move instanceof Move.Use use ? use.action() : "";
    return action.isEmpty() || game.tally().boosters() == null
        ? Optional.empty()
        : Arrays.stream(Booster.values()).filter(booster -> booster.id().equals(action)).findAny();
  }

  static Outcome<Game> play(Game game, Booster booster, Move move, Turn<Game> turn) {
    if (!moves(game).contains(move)) {
      return Outcome.refuse(whyNot(game, booster));
    }
    Play play = new Play(game, turn);
    play.scorer.boosterUsed(booster);
    switch (booster) {
      case HAMMER -> {
        int cell = play.board.cell(((Move.UseAt) move).spot());
        play.show(Effect.Type.HAMMER, cell, 0);
        play.beat("hammer");
        new Cascade(play).followBlow(cell);
      }
      case SHUFFLE ->
          Deal.revive(play.board, play.terms.kinds(), play.dice).ifPresent(play::rearrange);
      case MORE_MOVES -> {
        play.show(Effect.Type.MORE_MOVES, Board.NOWHERE, Booster.EXTRA_MOVES);
        play.beat("announce");
      }
    }
    return Outcome.of(play.end());
  }

  private static String whyNot(Game game, Booster booster) {
    if (game.status() != Status.PLAYING) {
      return "refused.over";
    }
    if (!game.tally().has(booster)) {
      return "refused.booster-used";
    }
    return booster == Booster.HAMMER ? "refused.hammer" : "refused.not-aimed";
  }
}
