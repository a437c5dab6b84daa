package parlour.host.cli.check;

import static parlour.host.cli.check.Violations.TEXTS;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.host.base.kind.OptionKind;
import parlour.host.base.text.Message;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCode;

/** Checks one mode: its setups, its lessons, and that it and its levels can be won. */
final class ModeChecker<S> {
  private static final int MAX_LEVELS = 100;

  /** A setup other than the default gets this many times fewer positions. */
  private static final int VARIATION_DIVISOR = 30;

  /** Playing to win needs no checks, so it gets this many decisions for each checked position. */
  private static final int WIN_FACTOR = 10;

  /** Playing a level to its end takes about as long as checking this many positions. */
  private static final int LEVEL_COST = 5;

  private static final Duration MAX_SOLVER_BUDGET = Duration.ofSeconds(1);

  private final Game game;
  private final GameCode<S> code;
  private final Mode mode;
  private final CheckRun run;

  ModeChecker(Game game, GameCode<S> code, Mode mode, CheckRun run) {
    this.game = game;
    this.code = code;
    this.mode = mode;
    this.run = run;
  }

  /**
   * Tries about this many positions of the default setup, and a few of each other one.
   *
   * @return whether it reached a win
   * @throws CheckAbortedException if the game cannot be played on
   */
  boolean check(int effort) {
    checkSetup(mode.defaults(), Optional.of(ViolationKind.DEFAULTS_REFUSED), effort, effort / 2);
    int few = effort / VARIATION_DIVISOR;
    List<Setup> levels = levelsToTry(effort);
    List<Setup> offered = offeredSetups(levels);
    for (Setup setup : offered) {
      checkSetup(setup, Optional.of(ViolationKind.SETUP_REFUSED), few, few);
    }
    List<Setup> variations = variations().filter(setup -> !offered.contains(setup)).toList();
    for (Setup setup : variations) {
      checkSetup(setup, Optional.empty(), few, few);
    }
    mode.lessons().forEach(this::checkLesson);
    boolean wonALevel = false;
    // A solver follows its proof at little cost. Any other advisor gets fewer levels in a short
    // run.

    int stride = game.hasSolver() ? 1 : Math.max(1, LEVEL_COST * levels.size() / effort);
    for (int level = levels.size() - 1; level >= 0; level -= stride) {
      wonALevel |= playToWin(levels.get(level), /* advised= */ true, effort, effort).won();
    }
    return wonALevel
        || findWin(Stream.concat(offered.stream(), variations.stream()).toList(), effort);
  }

  private void checkSetup(
      Setup setup, Optional<ViolationKind> ifRefused, int wanted, int maxMoves) {
    int tried = 0;
    do {
      DealChecker<S> checker = checkerAt(Reproduction.of(game, setup, run.nextSeed()));
      boolean advised = run.deals() % 2 == 0;
      int positions =
          checker
              .deal(ifRefused)
              .map(dealt -> checker.play(dealt, Math.max(1, maxMoves), advised))
              .orElse(1);
      run.addPositions(positions);
      tried += positions;
    } while (tried < wanted);
  }

  private void checkLesson(Lesson lesson) {
    Setup setup = withDefaults(lesson.setup().orElse(mode.windowDefaults()));
    Reproduction dealt = Reproduction.of(game, setup, 0);
    Reproduction start =
        lesson.position().isEmpty() ? dealt : dealt.fromPosition(lesson.position());
    DealChecker<S> checker = checkerAt(start);
    boolean canRead = lesson.position().isEmpty() || game.hasNotation();
    Optional<S> board = canRead ? checker.deal(Optional.empty()) : Optional.empty();
    Optional<Message> problem =
        board.isEmpty()
            ? Optional.of(TEXTS.message("lesson.board", lesson.id()))
            : checker
                .follow(board.get(), lesson.moves())
                .map(move -> TEXTS.message("lesson.move", lesson.id(), move));
    problem.ifPresent(text -> run.violations().add(ViolationKind.LESSON, text, start));
  }

  /** Takes the default setup and the others in turn, by advice and then by chance. */
  private boolean findWin(List<Setup> others, int effort) {
    List<Setup> setups = Stream.concat(Stream.of(mode.defaults()), others.stream()).toList();
    for (boolean advised : List.of(true, false)) {
      long left = (long) effort * WIN_FACTOR * (advised ? 1 : WIN_FACTOR);
      // A deal may take a solver's whole budget, so each counts as many decisions.
      for (int deal = 0; left > 0; deal++) {
        int allowed = (int) Math.min(left, (long) effort * WIN_FACTOR / 2 + 1);
        Attempt attempt = playToWin(setups.get(deal % setups.size()), advised, effort, allowed);
        if (attempt.won()) {
          return true;
        }
        left -= Math.max(effort, attempt.decisions());
      }
    }
    return false;
  }

  private Attempt playToWin(Setup setup, boolean advised, int effort, int maxDecisions) {
    Reproduction start = Reproduction.of(game, setup, run.nextSeed());
    Optional<S> dealt = checkerAt(start).deal(Optional.empty());
    if (dealt.isEmpty()) {
      return new Attempt(false, 0);
    }
    WinSearch<S> search = new WinSearch<>(game, code, start.deal(), dealt.get(), run.violations());
    Duration budget = Duration.ofMillis(Math.min(effort, MAX_SOLVER_BUDGET.toMillis()));
    WinSearch.Ending ending =
        advised ? search.advised(budget, maxDecisions) : search.atRandom(maxDecisions);
    List<Move> moves = search.moves();
    if (ending == WinSearch.Ending.PROVED_LOST && levels().anyMatch(setup::equals)) {
      run.violations()
          .add(
              ViolationKind.LOST_LEVEL, TEXTS.message("level-of", setup.level(), mode.id()), start);
    } else if (ending == WinSearch.Ending.MISLED) {
      run.violations()
          .add(ViolationKind.WRONG_OUTLOOK, mode.id(), new Reproduction(start.deal(), moves));
    } else if (ending == WinSearch.Ending.WON && !moves.isEmpty()) {
      int last = moves.size() - 1;
      checkerAt(new Reproduction(start.deal(), moves.subList(0, last)))
          .follow(search.beforeLastMove(), List.of(moves.get(last)));
    }
    return new Attempt(ending == WinSearch.Ending.WON, search.decisions());
  }

  /** The setups that the window deals at one click, which a game may therefore not refuse. */
  private List<Setup> offeredSetups(List<Setup> levels) {
    Stream<Setup> dailies =
        game.info().dailies().stream()
            .flatMap(daily -> daily.setups().stream())
            .filter(setup -> setup.mode().equals(mode.id()))
            .map(this::withDefaults);
    return Stream.of(Stream.of(mode.windowDefaults()), dailies, levels.stream())
        .flatMap(setups -> setups)
        .filter(setup -> !setup.equals(mode.defaults()))
        .distinct()
        .toList();
  }

  /** A short run tries no more levels than positions, evenly spread, with the last among them. */
  private List<Setup> levelsToTry(int effort) {
    List<Setup> all = levels().toList();
    int count = Math.min(effort, all.size());
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> all.get(i * all.size() / count - 1))
        .toList();
  }

  private Stream<Setup> levels() {
    return IntStream.rangeClosed(1, Math.min(mode.levels(), MAX_LEVELS))
        .mapToObj(level -> mode.windowDefaults().with(Mode.LEVEL, level));
  }

  private Stream<Setup> variations() {
    return mode.options().stream()
        .flatMap(
            option -> valuesToTry(option).map(value -> mode.defaults().with(option.id(), value)))
        .filter(setup -> !setup.equals(mode.defaults()))
        .distinct();
  }

  private static Stream<?> valuesToTry(Option option) {
    return switch (OptionKind.of(option)) {
      case RANGE -> Stream.of(((Option.Range) option).min(), ((Option.Range) option).max());
      case TOGGLE -> Stream.of(true, false);
      case CHOICE -> ((Option.Choice) option).values().stream();
    };
  }

  private Setup withDefaults(Setup partial) {
    Map<String, String> options =
        new HashMap<>(Deals.mode(game, partial.mode()).defaults().options());
    options.putAll(partial.options());
    return new Setup(partial.mode(), options);
  }

  private DealChecker<S> checkerAt(Reproduction start) {
    return new DealChecker<>(game, code, start, run.violations(), run.nanoClock());
  }

  private record Attempt(boolean won, int decisions) {}
}
