package parlour.host.play.race;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.api.DailySetup;
import parlour.api.Dice;
import parlour.api.GameInfo;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Option;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Previewer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.SolutionNotation;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** A race that uses all that a game can declare: levels, a daily, typing, packs and so on. */
public final class Relay extends Race
    implements PackReader<Race.Track>, SolutionNotation<Race.Track> {
  public static final LocalDate FIRST_DAILY = LocalDate.of(2027, 1, 1);

  private static final Option GOAL = Option.range("goal", 1, 1_000_000, 1);

  public static final Mode CAMPAIGN =
      Mode.of("campaign", Gesture.SLIDE)
          .withLevels(12)
          .with(GOAL)
          .with(Option.toggle("wind", false))
          .withWindowDefault("wind", true);
  public static final Mode PUZZLE =
      Mode.of("puzzle", Gesture.SLIDE, Gesture.TYPE)
          .with(GOAL)
          .with(Keypad.of("a b"))
          .withTimeAsResult();

  /** Its ticks are an hour apart until the runner has moved. */
  public static final Mode QUICKENING =
      Mode.of("timed", Gesture.SLIDE).with(GOAL).withTickEvery(Duration.ofHours(1));

  @Override
  public GameInfo info() {
    return GameInfo.of("race", 1, CAMPAIGN, PUZZLE, QUICKENING)
        .with(
            DailySetup.from(
                FIRST_DAILY, CAMPAIGN.defaults().with("level", 5), new Setup("puzzle", Map.of())));
  }

  /** Whatever is typed counts as a roll. */
  @Override
  public Outcome<Track> play(Track track, Move move, Turn<Track> turn) {
    return super.play(track, move instanceof Move.Type ? ROLL : move, turn);
  }

  @Override
  public Standing standing(Track track) {
    Standing standing = super.standing(track);
    return standing
        .withStars(standing.status() == Status.WON ? 2 : 0)
        .withTickEvery(track.run() > 0 ? Duration.ofMillis(10) : Duration.ofHours(1));
  }

  @Override
  public Optional<Previewer<Track>> previewer() {
    return Optional.of((track, move) -> Optional.of(new Scene(track.run() + 1.0, 1, List.of())));
  }

  @Override
  public Optional<PackReader<Track>> packReader() {
    return Optional.of(this);
  }

  @Override
  public Optional<SolutionNotation<Track>> solutionNotation() {
    return Optional.of(this);
  }

  @Override
  public String mode() {
    return CAMPAIGN.id();
  }

  @Override
  public List<String> extensions() {
    return List.of("goals");
  }

  /** A level is a line with its goal. */
  @Override
  public Outcome<Pack> read(String text) {
    List<PackLevel> levels = new ArrayList<>();
    for (String line : text.lines().toList()) {
      PackLevel level = PackLevel.of(line, levels.size() + 1);
      levels.add(line.matches("\\d+") ? level : level.withProblem(Text.of("odd", line)));
    }
    return Outcome.of(Pack.of(levels));
  }

  @Override
  public Outcome<Track> deal(String level, Setup setup, Dice dice) {
    return deal(setup.with("goal", level), dice);
  }

  @Override
  public String write(Track start, List<Move> moves) {
    return "r".repeat(moves.size());
  }

  @Override
  public Outcome<List<Move>> read(Track track, String text) {
    return Outcome.of(text.chars().mapToObj(letter -> letter == 'r' ? ROLL : ILLEGAL).toList());
  }
}
