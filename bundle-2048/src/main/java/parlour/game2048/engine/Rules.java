package parlour.game2048.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** The rules of 2048: slide, merge, and take a new tile, until no slide is left. */
public final class Rules implements Engine<Board> {
  private static final Move CONTINUE = Variant.CONTINUE.move();

  @Override
  public Class<Board> stateType() {
    return Board.class;
  }

  @Override
  public Outcome<Board> deal(Setup setup, Dice dice) {
    Board empty = Board.opening(Variant.of(setup), setup.number(Variant.SIZE), List.of());
    return Outcome.of(
        switch (empty.variant()) {
          case CLASSIC -> empty.spawn(dice).spawn(dice);
          case ORE -> empty.spawn(2, dice).spawn(4, dice);
        });
  }

  @Override
  public List<Move> moves(Board board) {
    if (board.won()) {
      return board.variant().goesOnAfterWin() ? List.of(CONTINUE) : List.of();
    }
    long[] values = board.values();
    List<Move> slides = new ArrayList<>(4);
    for (Direction direction : Direction.values()) {
      if (new Lines(board.size(), direction).canSlide(values)) {
        slides.add(new Move.Slide(direction));
      }
    }
    return slides;
  }

  @Override
  public Outcome<Board> play(Board board, Move move, Turn<Board> turn) {
    if (board.won()) {
      return goOn(board, move);
    }
    if (move instanceof Move.Slide slide) {
      return slide(board, slide.direction(), turn);
    }
    return Outcome.refuse("refused.not-a-slide");
  }

  @Override
  public Standing standing(Board board) {
    return Standing.of(status(board), board.score())
        .withCounters(Counter.of("highest", board.highest()));
  }

  private Status status(Board board) {
    if (board.won()) {
      return Status.WON;
    }
    return board.isFull() && moves(board).isEmpty() ? Status.LOST : Status.PLAYING;
  }

  private static Outcome<Board> goOn(Board board, Move move) {
    if (!board.variant().goesOnAfterWin()) {
      return Outcome.refuse("refused.over");
    }
    return move.equals(CONTINUE) ? Outcome.of(board.withWon(false)) : Outcome.refuse("refused.won");
  }

  private static Outcome<Board> slide(Board board, Direction direction, Turn<Board> turn) {
    Slide slide = new Slide(board, direction);
    if (!slide.movesAnything()) {
      return Outcome.refuse("refused.stuck." + direction.name().toLowerCase(Locale.ROOT));
    }
    turn.beat("slide", slide::beforeMerging);
    Board next = slide.afterMerging().spawn(turn.dice());
    long goal = board.variant().goal();
    boolean wins = slide.gain() >= goal && board.highest() < goal && next.highest() >= goal;
    return Outcome.of(wins ? next.withWon(true) : next);
  }
}
