package parlour.host.cli.check.sample;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** A sound game for tests to spoil, one method at a time: tap a stone to take it. */
public class Stones implements GameModule<Stones.Row>, Engine<Stones.Row>, Notation<Stones.Row> {
  /** Mutable, and with a field that is never saved, so that both can be misused. */
  public static final class Row {
    int stones;
    long score;
    transient int unsaved;

    Row(int stones, long score) {
      this.stones = stones;
      this.score = score;
    }
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("stones", 1, mode());
  }

  Mode mode() {
    return Mode.of("classic", Gesture.TAP);
  }

  @Override
  public Engine<Row> engine() {
    return this;
  }

  @Override
  public Renderer<Row> renderer() {
    return row -> new Scene(9, 1, IntStream.range(0, row.stones).mapToObj(this::sprite).toList());
  }

  Sprite sprite(int stone) {
    return Sprite.of("stone-" + stone, Box.of(Spot.of(0, stone)), Look.piece(0))
        .withSpot(Spot.of(0, stone))
        .withName(Text.of("stone", stone));
  }

  @Override
  public Optional<Notation<Row>> notation() {
    return Optional.of(this);
  }

  @Override
  public Class<Row> stateType() {
    return Row.class;
  }

  @Override
  public Outcome<Row> deal(Setup setup, Dice dice) {
    return Outcome.of(new Row(5, 0));
  }

  @Override
  public List<Move> moves(Row row) {
    return Spot.grid(1, row.stones).stream().<Move>map(Move.Tap::new).toList();
  }

  @Override
  public Outcome<Row> play(Row row, Move move, Turn<Row> turn) {
    return moves(row).contains(move) ? Outcome.of(take(row, turn)) : Outcome.refuse("refused");
  }

  Row take(Row row, Turn<Row> turn) {
    return new Row(row.stones - 1, row.score + turn.dice().below(1000));
  }

  @Override
  public Standing standing(Row row) {
    return Standing.of(row.stones == 0 ? Status.WON : Status.PLAYING, row.score);
  }

  @Override
  public String write(Row row) {
    return Integer.toString(row.stones);
  }

  @Override
  public Outcome<Row> read(String position, Setup setup) {
    return position.matches("[1-9]")
        ? Outcome.of(new Row(Integer.parseInt(position), 0))
        : Outcome.refuse("refused");
  }
}
