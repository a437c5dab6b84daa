package parlour.host.cli.check.sample;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.Dice;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Option;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** Games that each have one fault. They lie beside the texts that the host looks for. */
public final class FaultyGames {
  private FaultyGames() {}

  public static Stones rollsItsOwnDice() {
    return new Stones() {
      private int calls;

      @Override
      Row take(Row row, Turn<Row> turn) {
        return new Row(row.stones - 1, calls++);
      }
    };
  }

  public static Stones rollsInABeat() {
    return new Stones() {
      @Override
      Row take(Row row, Turn<Row> turn) {
        turn.beat("take", () -> new Row(turn.dice().below(5), 0));
        return super.take(row, turn);
      }
    };
  }

  public static Stones changesItsState() {
    return new Stones() {
      @Override
      Row take(Row row, Turn<Row> turn) {
        row.stones--;
        return row;
      }
    };
  }

  public static Stones finesAMistakeInPlace() {
    return new Stones() {
      @Override
      public Outcome<Row> play(Row row, Move move, Turn<Row> turn) {
        row.score -= move.toString().equals("slide:up") ? 1 : 0;
        return super.play(row, move, turn);
      }
    };
  }

  public static Stones keepsSomethingUnsaved() {
    return new Stones() {
      @Override
      Row take(Row row, Turn<Row> turn) {
        Row next = new Row(row.stones - 1, row.unsaved);
        next.unsaved = 7;
        return next;
      }
    };
  }

  public static Stones refusesAListedMove() {
    return new Stones() {
      @Override
      public Outcome<Row> play(Row row, Move move, Turn<Row> turn) {
        return row.stones == 3 ? Outcome.refuse("refused") : super.play(row, move, turn);
      }
    };
  }

  public static Stones acceptsATick() {
    return new Stones() {
      @Override
      public Outcome<Row> play(Row row, Move move, Turn<Row> turn) {
        return move.equals(Move.TICK) ? Outcome.of(row) : super.play(row, move, turn);
      }
    };
  }

  public static Stones takesEveryMoveForATap() {
    return new Stones() {
      @Override
      public Outcome<Row> play(Row row, Move move, Turn<Row> turn) {
        return super.play(row, new Move.Tap(((Move.Tap) move).spot()), turn);
      }
    };
  }

  public static Stones trustsWhatIsTyped() {
    return new Stones() {
      @Override
      public Outcome<Row> read(String position, Setup setup) {
        return super.read(Integer.toString(Integer.parseInt(position)), setup);
      }
    };
  }

  public static Stones cannotReadWhatItWrites() {
    return new Stones() {
      @Override
      public String write(Row row) {
        return row.stones + " stones";
      }
    };
  }

  public static Stones refusesToDeal() {
    return new Stones() {
      @Override
      public Outcome<Row> deal(Setup setup, Dice dice) {
        return Outcome.refuse("refused");
      }
    };
  }

  public static Stones neverEnds() {
    return new Stones() {
      @Override
      public Standing standing(Row row) {
        return Standing.of(Status.PLAYING, 0);
      }
    };
  }

  public static Stones endsEarly() {
    return new Stones() {
      @Override
      public Standing standing(Row row) {
        return Standing.of(Status.WON, 0);
      }
    };
  }

  public static Stones hasAClockAndNoTick() {
    return new Stones() {
      @Override
      Mode mode() {
        return super.mode().withTickEvery(Duration.ofSeconds(1));
      }
    };
  }

  public static Stones declaresTheWrongGesture() {
    return new Stones() {
      @Override
      Mode mode() {
        return Mode.of("classic", Gesture.SLIDE);
      }
    };
  }

  public static Stones leavesAnOptionUnnamed() {
    return new Stones() {
      @Override
      Mode mode() {
        return super.mode().with(Option.toggle("fast", true));
      }
    };
  }

  public static Stones advisesATick() {
    return new Stones() {
      @Override
      public Optional<Advisor<Row>> advisor() {
        return Optional.of((row, budget) -> Advice.of(Move.TICK));
      }
    };
  }

  public static Stones hasAFaultyScript() {
    return new Stones() {
      @Override
      public Animations animations() {
        return Animations.from("faulty.json");
      }
    };
  }

  public static Stones takesASecondOn(AtomicLong nanoClock) {
    return new Stones() {
      @Override
      Row take(Row row, Turn<Row> turn) {
        nanoClock.addAndGet(Duration.ofSeconds(1).toNanos());
        return super.take(row, turn);
      }
    };
  }

  public static Stones alsoLists(String move) {
    return new Stones() {
      @Override
      public List<Move> moves(Row row) {
        return row.stones == 0
            ? List.of()
            : Stream.concat(super.moves(row).stream(), Stream.of(Move.parse(move))).toList();
      }
    };
  }

  public static Stones draws(UnaryOperator<Sprite> change) {
    return new Stones() {
      @Override
      Sprite sprite(int stone) {
        return change.apply(super.sprite(stone));
      }
    };
  }
}
