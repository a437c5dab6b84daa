package parlour.reversi;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.DailySetup;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Option;
import parlour.api.Previewer;
import parlour.api.Renderer;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.reversi.advisor.ReversiAdvisor;
import parlour.reversi.engine.Match;
import parlour.reversi.engine.Positions;
import parlour.reversi.engine.Rules;
import parlour.reversi.render.BoardRenderer;

/** The game's modes, lessons and daily. */
@Component
public final class Reversi implements GameModule<Match> {
  /** Raise it too when the computer would choose another move, since saves replay its turns. */
  private static final int RULES_VERSION = 1;

  private static final LocalDate FIRST_DAILY = LocalDate.of(2026, 1, 1);

  @Override
  public GameInfo info() {
    Option opening = Option.choice("opening", List.of("standard", "midgame"), "standard");
    Mode twoPlayers = Mode.of("two-players", Gesture.TAP).with(opening);
    Mode computer =
        Mode.of(Rules.COMPUTER, Gesture.TAP)
            .with(Option.choice("strength", List.of("1", "2", "3", "4"), "1"))
            .with(Option.choice("side", List.of("black", "white"), "black"))
            .with(opening)
            .withThinkingTime(Duration.ofSeconds(1));
    for (Lesson lesson : lessons()) {
      Lesson withNoComputer = lesson.withSetup(twoPlayers.defaults());
      computer = computer.with(withNoComputer);
      twoPlayers = twoPlayers.with(withNoComputer);
    }
    Setup daily = computer.defaults().with("strength", 2).with("opening", "midgame");
    return GameInfo.of("reversi", RULES_VERSION, computer, twoPlayers)
        .with(DailySetup.from(FIRST_DAILY, daily, daily.with("side", "white")));
  }

  @Override
  public Engine<Match> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Match> renderer() {
    return new BoardRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Match>> advisor() {
    return Optional.of(new ReversiAdvisor());
  }

  @Override
  public Optional<Notation<Match>> notation() {
    return Optional.of(new Positions());
  }

  @Override
  public Optional<Previewer<Match>> previewer() {
    return Optional.of(new BoardRenderer());
  }

  private static List<Lesson> lessons() {
    return List.of(
        lesson(
                "trap",
                "......../......../......../..OOOX../...XO.../......../......../........",
                "3,1")
            .atStart(),
        lesson(
            "lines",
            "......../.X.X.X../..OOO.../.XO.OOX./..OOO.../.X.O.O../...X..X./....OX..",
            "3,3"),
        lesson(
            "corner",
            ".OOOOX../.O....../..O...../...XO.../...OX.../......../......../........",
            "0,0"),
        lesson(
            "pass",
            "XO....../......../......../......../......../......../......../XOO.....",
            "0,2",
            "7,3"));
  }

  private static Lesson lesson(String id, String position, String... squares) {
    return Lesson.of(
        id, position, Stream.of(squares).map(Spot::parse).map(Move.Tap::new).toArray(Move[]::new));
  }
}
