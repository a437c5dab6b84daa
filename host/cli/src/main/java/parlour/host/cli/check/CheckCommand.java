package parlour.host.cli.check;

import static parlour.host.cli.check.Findings.TEXTS;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import parlour.host.art.Finding;
import parlour.host.art.ThemeWorkshop;
import parlour.host.cli.Host;
import parlour.host.cli.author.Project;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.Trial;
import parlour.host.core.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour check}. */
@Command(
    name = "check",
    description = {
      "Tests a game or theme against the contract, and says what to fix.",
      "Nothing is installed, but a game's code runs with your full rights."
    })
public final class CheckCommand implements Callable<Integer> {
  private static final int MOST_POSITIONS = 1_000_000;

  private final Host host;

  @Parameters(
      paramLabel = "FILE|FOLDER",
      description = "A game's jar or built project, or a theme.")
  Path source = Path.of("");

  @Option(names = "--seed", paramLabel = "N", description = "The first deal's seed; by default 1.")
  long seed = 1;

  @Option(
      names = "--positions",
      paramLabel = "N",
      description = "How many to try in each mode; by default 300.")
  int positions = 300;

  public CheckCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    if (positions < 1 || positions > MOST_POSITIONS) {
      throw TEXTS.refusal("positions", positions, MOST_POSITIONS);
    }
    Project project = Project.at(source, host.service(ThemeWorkshop.class));
    int faults = project.isTheme() ? checkTheme() : checkGame(project);
    return faults == 0 ? 0 : 1;
  }

  private int checkTheme() {
    List<Finding> findings = host.service(ThemeWorkshop.class).check(source);
    findings.forEach(finding -> host.say(finding.message()));
    host.say(
        TEXTS.message(findings.isEmpty() ? "theme.passed" : "failed", findings.size(), source));
    return findings.size();
  }

  private int checkGame(Project project) {
    if (project.isStale()) {
      host.warn(TEXTS.message("stale", project.bundle()));
    }
    try (Trial trial = host.service(Plugins.class).trial(project.bundle())) {
      String name = trial.game().id() + " " + trial.game().version();
      Checker.Verdict verdict = new Checker(trial, seed, System::nanoTime).check(positions);
      verdict.findings().forEach(finding -> print(finding.lines()));
      int faults = verdict.findings().size();
      host.say(
          faults == 0
              ? TEXTS.message("game.passed", name, verdict.positions(), verdict.deals())
              : TEXTS.message("failed", faults, name));
      return faults;
    }
  }

  private void print(List<Message> lines) {
    List<String> worded = lines.stream().map(line -> line.in(host.language())).toList();
    host.out().println(String.join("\n", worded).replace("\n", System.lineSeparator() + "  "));
    host.out().println();
  }
}
