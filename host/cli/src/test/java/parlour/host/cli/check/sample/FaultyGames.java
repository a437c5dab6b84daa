package parlour.host.cli.check.sample;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import parlour.api.ActionState;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.DailySetup;
import parlour.api.Dice;
import parlour.api.GameInfo;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Option;
import parlour.api.Outcome;
import parlour.api.Outlook;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Previewer;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.SolutionNotation;
import parlour.api.Solver;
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

  /** The win is further away than the checked deals go. */
  public static Stones throwsOnAWinFarAway() {
    return new Stones() {
      @Override
      public Outcome<Row> deal(Setup setup, Dice dice) {
        return Outcome.of(new Row(60, 0));
      }

      @Override
      public List<Move> moves(Row row) {
        return super.moves(row).stream().limit(1).toList();
      }

      @Override
      public Optional<Notation<Row>> notation() {
        return Optional.empty();
      }

      @Override
      public Renderer<Row> renderer() {
        return row -> new Scene(1, 1, List.of(sprite(moves(row).indexOf(moves(row).get(0)))));
      }
    };
  }

  public static Stones provesALevelLost() {
    return new Stones() {
      @Override
      Mode mode() {
        return super.mode().withLevels(3);
      }

      @Override
      public Outcome<Row> deal(Setup setup, Dice dice) {
        return Outcome.of(new Row(setup.level(), 0));
      }

      @Override
      public Optional<Advisor<Row>> advisor() {
        return solver(row -> row.stones == 3 ? Outlook.LOST : Outlook.WINNABLE);
      }
    };
  }

  public static Stones alwaysLoses() {
    return new Losing();
  }

  public static Stones promisesAWinAndLoses() {
    return new Losing() {
      @Override
      public Optional<Advisor<Row>> advisor() {
        return solver(row -> Outlook.WINNABLE);
      }
    };
  }

  public static Stones refusesItsDaily() {
    return new Stones() {
      @Override
      public GameInfo info() {
        Mode mode = mode().with(Option.range("pile", 1, 9, 5));
        return GameInfo.of("stones", 1, mode)
            .with(DailySetup.from(LocalDate.EPOCH, mode.defaults().with("pile", 7)));
      }

      @Override
      public Outcome<Row> deal(Setup setup, Dice dice) {
        return setup.number("pile") == 7 ? Outcome.refuse("refused") : super.deal(setup, dice);
      }
    };
  }

  public static Stones teaches(String position, String move) {
    return declares(mode -> mode.with(Lesson.of("take", position, Move.parse(move))));
  }

  public static Stones declares(UnaryOperator<Mode> change) {
    return new Stones() {
      @Override
      Mode mode() {
        return change.apply(super.mode());
      }
    };
  }

  public static Stones countsAnUndeclaredAction() {
    return new Stones() {
      @Override
      public Standing standing(Row row) {
        return super.standing(row).withActions(ActionState.count("pass", 1));
      }
    };
  }

  public static Stones listsTyping(Mode declared, String move) {
    Stones listing = alsoLists(move);
    return new Stones() {
      @Override
      Mode mode() {
        return declared;
      }

      @Override
      public List<Move> moves(Row row) {
        return listing.moves(row);
      }
    };
  }

  /** Sound, since strokes need not be listed. */
  public static Stones takesAnyStroke() {
    return new Stones() {
      @Override
      Mode mode() {
        return Mode.of("classic", Gesture.TAP, Gesture.STROKE);
      }

      @Override
      public Outcome<Row> play(Row row, Move move, Turn<Row> turn) {
        return move instanceof Move.Stroke && row.stones > 0
            ? Outcome.of(take(row, turn))
            : super.play(row, move, turn);
      }
    };
  }

  public static Stones trustsThePreviewedSpot() {
    return new Stones() {
      @Override
      public Optional<Previewer<Row>> previewer() {
        return Optional.of(
            (row, move) -> Optional.of(new Scene(((Move.Tap) move).spot().column(), 1, List.of())));
      }
    };
  }

  public static Stones cannotReadItsSolutions() {
    return new Stones() {
      @Override
      public Optional<SolutionNotation<Row>> solutionNotation() {
        return Optional.of(
            new SolutionNotation<>() {
              @Override
              public String write(Row start, List<Move> moves) {
                return moves.toString();
              }

              @Override
              public Outcome<List<Move>> read(Row state, String text) {
                return Outcome.refuse("refused");
              }
            });
      }
    };
  }

  public static Stones trustsItsPacks() {
    return new Stones() {
      @Override
      public Optional<PackReader<Row>> packReader() {
        return Optional.of(
            new PackReader<>() {
              @Override
              public String mode() {
                return "classic";
              }

              @Override
              public List<String> extensions() {
                return List.of("stones");
              }

              @Override
              public Outcome<Pack> read(String text) {
                return Outcome.of(Pack.of(List.of(PackLevel.of(text, 1))));
              }

              @Override
              public Outcome<Row> deal(String level, Setup setup, Dice dice) {
                return Outcome.of(new Row(Integer.parseInt(level) % 9, 0));
              }
            });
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

  private static Optional<Advisor<Stones.Row>> solver(Function<Stones.Row, Outlook> outlook) {
    Solver<Stones.Row> solver =
        (row, budget) -> new Advice(List.of(Move.parse("tap:0,0")), outlook.apply(row));
    return Optional.of(solver);
  }

  private static class Losing extends Stones {
    @Override
    public Standing standing(Row row) {
      return Standing.of(row.stones == 0 ? Status.LOST : Status.PLAYING, row.score);
    }
  }
}
