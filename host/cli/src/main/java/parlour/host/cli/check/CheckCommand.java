package parlour.host.cli.check;

import static parlour.host.cli.check.Violations.TEXTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import parlour.host.art.ThemeFinding;
import parlour.host.authoring.ThemeAuthoring;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.cli.CommandContext;
import parlour.host.cli.author.PluginProject;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.StandaloneGame;
import parlour.host.runtime.LevelPack;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour check}. */
@Command(
    name = "check",
    description = {
      "Tests a game or theme against the contract, and says what to fix.",
      "Of a file of levels, says which a bot could win.",
      "Nothing is installed. A game runs in a sandbox, where the system has one."
    })
public final class CheckCommand implements Callable<Integer> {
  private static final int MAX_POSITIONS = 1_000_000;
  private static final int MAX_MILLIS = 60_000;

  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE|FOLDER",
      description = "A game's jar or built project, a theme, or a file of levels.")
  Path source = Path.of("");

  @Option(names = "--seed", paramLabel = "N", description = "The first deal's seed; by default 1.")
  long seed = 1;

  @Option(
      names = "--positions",
      paramLabel = "N",
      description = "How many to try in each mode; by default 300.")
  int positions = 300;

  @Option(
      names = "--game",
      paramLabel = "ID",
      description = "The game that a file of levels is for.")
  @Nullable String gameId;

  @Option(
      names = "--millis",
      paramLabel = "T",
      description = "The bot's time for each level of a pack; by default 1000.")
  int millis = 1000;

  public CheckCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    if (positions < 1 || positions > MAX_POSITIONS) {
      throw TEXTS.error("positions", positions, MAX_POSITIONS);
    }
    PluginProject project = PluginProject.at(source, context.service(ThemeAuthoring.class));
    int faults =
        gameId != null || project.isPack()
            ? checkPack()
            : project.isTheme() ? checkTheme() : checkGame(project);
    return faults == 0 ? 0 : 1;
  }

  private int checkPack() {
    if (millis < 1 || millis > MAX_MILLIS) {
      throw TEXTS.error("millis", millis, MAX_MILLIS);
    }
    LevelPack pack = context.service(Plugins.class).readPack(source, Optional.ofNullable(gameId));
    return new PackChecker(context.game(pack.game()), pack, seed, millis, context::print).check();
  }

  private int checkTheme() {
    List<ThemeFinding> findings = context.service(ThemeAuthoring.class).check(source);
    findings.forEach(finding -> context.print(finding.message()));
    int faults = (int) findings.stream().filter(finding -> !finding.isNote()).count();
    context.print(TEXTS.message(faults == 0 ? "theme.passed" : "failed", faults, source));
    return faults;
  }

  private int checkGame(PluginProject project) {
    if (project.isStale()) {
      context.warn(TEXTS.message("stale", project.bundle()));
    }
    try (StandaloneGame game = context.service(Plugins.class).loadStandalone(project.bundle())) {
      String name = game.game().id() + " " + game.game().version();
      CheckJob.Report result =
          game.game().runtime().run(new CheckJob(seed, positions), progress -> {});
      List<List<Message>> violations = new ArrayList<>(result.violations());
      JdkModuleChecker.check(project.bundle(), game.game().description().resourceFolder())
          .forEach(violation -> violations.add(violation.lines()));
      violations.forEach(this::print);
      Message verdict =
          violations.isEmpty()
              ? TEXTS.message("game.passed", name, result.positions(), result.deals())
              : TEXTS.message("failed", violations.size(), name);
      context.print(
          result.modesNotWon().isEmpty()
              ? verdict
              : TEXTS.message("no-win", verdict, result.modesNotWon()));
      return violations.size();
    } catch (IOException e) {
      throw TEXTS.error("unreadable", project.bundle(), SafeFiles.cause(e));
    }
  }

  private void print(List<Message> lines) {
    List<String> worded = lines.stream().map(line -> line.in(context.language())).toList();
    context.out().println(String.join("\n", worded).replace("\n", System.lineSeparator() + "  "));
    context.out().println();
  }
}
