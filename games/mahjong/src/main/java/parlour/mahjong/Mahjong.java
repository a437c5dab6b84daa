package parlour.mahjong;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.Chapter;
import parlour.api.DailySetup;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.PackReader;
import parlour.api.Renderer;
import parlour.api.Setup;

/** Match free tiles in pairs until none is left. */
@Component
public final class Mahjong implements GameModule<Table> {
  static final String MODE = "classic";

  private static final int CHAPTER_LEVELS = 4;

  /** The layouts of about a hundred tiles or fewer. */
  private static final List<Integer> DAILY_LEVELS = List.of(2, 5, 3, 6, 4);

  private static final Duration SILVER = Duration.ofMinutes(5);
  private static final Duration GOLD = Duration.ofMinutes(3);

  @Override
  public GameInfo info() {
    Mode classic = classic();
    List<Setup> days =
        DAILY_LEVELS.stream().map(level -> classic.defaults().with(Mode.LEVEL, level)).toList();
    return GameInfo.of("mahjong", 1, classic)
        .with(
            DailySetup.from(LocalDate.of(2026, 12, 27), days)
                .withMedals(SILVER.toMillis(), GOLD.toMillis()));
  }

  @Override
  public Engine<Table> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Table> renderer() {
    return new TableRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Table>> advisor() {
    return Optional.of(new PairSolver());
  }

  @Override
  public Optional<Notation<Table>> notation() {
    return Optional.of(new TableNotation());
  }

  @Override
  public Optional<PackReader<Table>> packReader() {
    return Optional.of(new LayoutPackReader());
  }

  private static Mode classic() {
    return Mode.of(MODE, Gesture.SWAP_ANY)
        .withLevels(Layouts.NAMES.size())
        .withChapters(
            Chapter.of("garden", CHAPTER_LEVELS).withLook(Face.FLOWER_1.look()),
            Chapter.of("river", CHAPTER_LEVELS).withLook(Face.BAMBOO_1.look()),
            Chapter.of("palace", CHAPTER_LEVELS).withLook(Face.DRAGON_RED.look()))
        .withTimeAsResult()
        .withCountersOnBeats()
        .with(Rules.SHUFFLE)
        .with(
            lesson(
                    "pair",
                    "dr@0,0,0 b3@2,0,0 d5@4,0,0 d5@6,0,0 b3@8,0,0 dr@10,0,0",
                    "swap:0,0,0:10,0,0")
                .atStart())
        .with(
            lesson(
                "cover",
                "c1@0,0,0 d2@2,0,0 d2@6,0,0 c1@8,0,0 dg@1,0,1 dg@7,0,1",
                "swap:1,0,1:7,0,1"))
        .with(
            lesson(
                    "bonus",
                    "f1@0,0,0 s1@2,0,0 d1@4,0,0 d1@6,0,0 s3@8,0,0 f3@10,0,0",
                    "swap:0,0,0:10,0,0",
                    "swap:2,0,0:8,0,0")
                .atLevel(2))
        .with(lesson("shuffle", "d1@0,0,0 b2@2,0,0 d1@4,0,0 b2@6,0,0", "use:shuffle"));
  }

  private static Lesson lesson(String id, String position, String... moves) {
    return Lesson.of(id, position, Arrays.stream(moves).map(Move::parse).toArray(Move[]::new));
  }
}
