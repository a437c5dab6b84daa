package parlour.reversi.engine;

import java.util.List;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** Place a disc so that it traps a line of the other side's. A side that cannot do so passes. */
public final class Rules implements Engine<Match> {
  /** The mode in which one side is the computer's. */
  public static final String COMPUTER = "computer";

  /** The winning margins for two and three stars. */
  private static final int CLEAR_WIN = 12;

  private static final int CRUSHING_WIN = 28;

  /** A game of this setup that starts on a board. */
  static Match start(Setup setup, Board board) {
    if (!setup.mode().equals(COMPUTER)) {
      return new Match(board, 0, Side.BLACK, 0);
    }
    Side player = setup.choice("side").equals(Side.BLACK.id()) ? Side.BLACK : Side.WHITE;
    return new Match(board, setup.number("strength"), player, 0);
  }

  @Override
  public Class<Match> stateType() {
    return Match.class;
  }

  @Override
  public Outcome<Match> deal(Setup setup, Dice dice) {
    boolean midgame = setup.choice("opening").equals("midgame");
    return Outcome.of(start(setup, midgame ? Openings.midgame(dice) : Board.START));
  }

  @Override
  public List<Move> moves(Match match) {
    return match.isComputersTurn()
        ? List.of(Move.TICK)
        : Squares.spots(match.playable()).stream().<Move>map(Move.Tap::new).toList();
  }

  @Override
  public Outcome<Match> play(Match match, Move move, Turn<Match> turn) {
    Board board = match.board();
    if (board.isOver()) {
      return Outcome.refuse("refused.over");
    } else if (match.isComputersTurn()) {
      return move.equals(Move.TICK)
          ? Outcome.of(match.play(Computer.of(match.strength()).choose(board, turn.dice())))
          : Outcome.refuse("refused.wait");
    }
    if (!(move instanceof Move.Tap tap) || !tap.spot().isOnGrid(Squares.SIZE, Squares.SIZE)) {
      return Outcome.refuse("refused.no-square");
    }
    long square = Squares.at(tap.spot());
    if (((board.black() | board.white()) & square) != 0) {
      return Outcome.refuse("refused.taken");
    }
    return (board.playable() & square) == 0
        ? Outcome.refuse("refused.traps-nothing")
        : Outcome.of(match.play(square));
  }

  @Override
  public Standing standing(Match match) {
    Board board = match.board();
    Side ahead = board.lead(Side.BLACK) >= 0 ? Side.BLACK : Side.WHITE;
    int lead = board.lead(match.hasComputer() ? match.player() : ahead);
    Status status =
        !board.isOver()
            ? Status.PLAYING
            : lead > 0 ? Status.WON : lead < 0 ? Status.LOST : Status.DRAWN;
    Standing standing =
        Standing.of(status, lead)
            .withCounters(
                Counter.of("black", board.count(Side.BLACK)).asDetail(),
                Counter.of("white", board.count(Side.WHITE)).asDetail());
    if (status == Status.PLAYING) {
      // A lead in an unfinished game means little, so it sets no record.
      return standing.withResult(Math.min(0, lead));
    }
    String ending = lead == 0 ? "ending.drawn" : "ending." + ahead.id();
    return standing
        .withStars(match.hasComputer() ? stars(lead) : 0)
        .withReason(Text.of(ending, board.count(ahead), board.count(ahead.opponent())));
  }

  private static int stars(int lead) {
    return lead >= CRUSHING_WIN ? 3 : lead >= CLEAR_WIN ? 2 : lead > 0 ? 1 : 0;
  }
}
