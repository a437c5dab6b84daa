package parlour.host.play.race;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.api.Box;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Option;
import parlour.api.Outcome;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;

/**
 * A game for testing the host: roll a die to run on, or jump off a cliff. A test subclasses it to
 * make a faulty or later revision.
 */
public class Race implements GameModule<Race.Track>, Engine<Race.Track>, Notation<Race.Track> {
  public static final Move ROLL = Move.parse("slide:right");
  public static final Move JUMP = Move.parse("slide:down");
  public static final Move ILLEGAL = Move.parse("slide:up");

  /** Mode {@code timed} has a clock; in {@code duel} the computer answers each roll. */
  public record Track(
      String mode, int goal, long run, int ticks, boolean jumped, boolean theirTurn) {}

  private final int rules;

  public Race() {
    this(1);
  }

  public Race(int rules) {
    this.rules = rules;
  }

  /** Loads this module as the revision with a fingerprint. */
  public Game load(String build) {
    return LocalRuntime.load(this, "1.0.0", build, executor());
  }

  /** An executor for a test game. */
  public static GameCallExecutor executor() {
    return new GameCallExecutor("race", Duration.ofMinutes(1), fault -> {});
  }

  /** A race whose renderer first shows each state to {@code spy}, which may throw. */
  public static Race drawing(Consumer<Track> spy) {
    return new Race() {
      @Override
      public Renderer<Track> renderer() {
        Renderer<Track> usual = super.renderer();
        return track -> {
          spy.accept(track);
          return usual.draw(track);
        };
      }
    };
  }

  protected int roll(Dice dice) {
    return 1 + dice.below(6);
  }

  @Override
  public GameInfo info() {
    Option goal = Option.range("goal", 1, 1_000_000, 1_000_000);
    return GameInfo.of(
        "race",
        rules,
        Mode.of("solo", Gesture.SLIDE)
            .with(goal)
            .with(Option.toggle("rain", false))
            .with(Option.choice("shoes", List.of("flat", "spiked"), "flat")),
        Mode.of("timed", Gesture.SLIDE).with(goal).withTickEvery(Duration.ofMillis(10)),
        Mode.of("duel", Gesture.SLIDE).with(goal),
        Mode.of("strict", Gesture.SLIDE).with(goal).withoutUndo().withoutHints());
  }

  @Override
  public Engine<Track> engine() {
    return this;
  }

  @Override
  public Renderer<Track> renderer() {
    return track ->
        new Scene(1, 1, List.of(Sprite.of("runner", Box.UNIT, Look.label(Text.plain(track.run)))));
  }

  @Override
  public Optional<Notation<Track>> notation() {
    return Optional.of(this);
  }

  @Override
  public Class<Track> stateType() {
    return Track.class;
  }

  @Override
  public Outcome<Track> deal(Setup setup, Dice dice) {
    return read("0", setup);
  }

  @Override
  public List<Move> moves(Track track) {
    if (standing(track).status() != Status.PLAYING) {
      return List.of();
    }
    if (track.theirTurn) {
      return List.of(Move.TICK);
    }
    return track.mode.equals("timed") ? List.of(JUMP, ROLL, Move.TICK) : List.of(JUMP, ROLL);
  }

  @Override
  public Outcome<Track> play(Track track, Move move, Turn<Track> turn) {
    turn.beat("wind-up", () -> track);
    if (!moves(track).contains(move)) {
      return Outcome.refuse("refused", move);
    }
    boolean rolled = move.equals(ROLL);
    return Outcome.of(
        new Track(
            track.mode,
            track.goal,
            track.run + (rolled ? roll(turn.dice()) : 0),
            track.ticks + (move.equals(Move.TICK) ? 1 : 0),
            move.equals(JUMP),
            rolled && track.mode.equals("duel")));
  }

  @Override
  public Standing standing(Track track) {
    Status status = track.run >= track.goal ? Status.WON : Status.PLAYING;
    return Standing.of(track.jumped ? Status.LOST : status, track.run)
        .withCounters(Counter.of("ticks", track.ticks));
  }

  @Override
  public String write(Track track) {
    return Long.toString(track.run);
  }

  @Override
  public Outcome<Track> read(String position, Setup setup) {
    return position.matches("\\d{1,9}")
        ? Outcome.of(
            new Track(
                setup.mode(), setup.number("goal"), Long.parseLong(position), 0, false, false))
        : Outcome.refuse("odd", position);
  }
}
