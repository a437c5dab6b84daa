package parlour.game2048.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.api.Box;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Engine;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** The rules of 2048: slide, merge, and take a new tile, until no slide is left. */
public final class Rules implements Engine<Board> {
  private static final Move CONTINUE = Variant.CONTINUE.move();
  private static final Box GOAL_NUMBER = new Box(0.08, 0.25, 0.84, 0.48);

  @Override
  public Class<Board> stateType() {
    return Board.class;
  }

  @Override
  public Outcome<Board> deal(Setup setup, Dice dice) {
    boolean sprint = Variant.of(setup) == Variant.SPRINT;
    int size = sprint ? Variant.USUAL_SIZE : setup.number(Variant.SIZE);
    Board empty = Board.opening(setup, size, List.of());
    return Outcome.of(
        switch (empty.variant()) {
          case CLASSIC, SPRINT -> empty.spawn(dice).spawn(dice);
          case ORE -> empty.spawn(2, dice).spawn(4, dice);
        });
  }

  @Override
  public List<Move> moves(Board board) {
    if (board.won()) {
      return board.goesOnAfterWin() ? List.of(CONTINUE) : List.of();
    }
    if (board.isOutOfSlides()) {
      return List.of();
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
    if (board.isOutOfSlides()) {
      return Outcome.refuse("refused.no-slides");
    }
    if (move instanceof Move.Slide slide) {
      return slide(board, slide.direction(), turn);
    }
    return Outcome.refuse("refused.not-a-slide");
  }

  @Override
  public Standing standing(Board board) {
    Standing standing = Standing.of(status(board), board.score()).withCounters(highest(board));
    if (standing.status() == Status.LOST) {
      standing = standing.withReason(reasonForLoss(board));
    }
    return board.slidesLeft() == null ? standing : Sprint.rate(standing, board.slidesLeft());
  }

  /** The highest tile, which is a goal until the player has gone on past the win. */
  private static Counter highest(Board board) {
    Counter highest = Counter.of("highest", board.highest());
    if (highest.value() >= board.goal() && !board.won()) {
      return highest;
    }
    int rank = Long.numberOfTrailingZeros(board.goal()) - 1;
    Look tile =
        board.variant() == Variant.ORE
            ? Look.piece(rank)
            : Look.rank(rank).with(Look.label(Text.plain(board.goal())), GOAL_NUMBER);
    return highest.withTarget(board.goal()).withLook(tile);
  }

  private static Text reasonForLoss(Board board) {
    if (board.highest() >= board.goal()) {
      return Text.of("lost.past-goal", board.highest());
    }
    String key = board.isOutOfSlides() ? "lost.no-slides" : "lost.no-room";
    return Text.of(key, board.highest(), board.goal());
  }

  private Status status(Board board) {
    if (board.won()) {
      return Status.WON;
    }
    boolean stuck = board.isOutOfSlides() || (board.isFull() && moves(board).isEmpty());
    return stuck ? Status.LOST : Status.PLAYING;
  }

  private static Outcome<Board> goOn(Board board, Move move) {
    if (!board.goesOnAfterWin()) {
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
    Board next = slide.afterMerging().spawn(turn.dice()).withOneSlideSpent();
    long goal = board.goal();
    boolean wins = slide.gain() >= goal && board.highest() < goal && next.highest() >= goal;
    return Outcome.of(wins ? next.withWon(true) : next);
  }
}
