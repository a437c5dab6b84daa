package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * The violations found so far, each kept once, with its shortest reproduction. It holds only text
 * and moves, so it cannot keep the game's class loader alive.
 */
final class Violations {
  static final MessageBundle TEXTS = MessageBundle.beside(Violations.class);

  /**
   * One violation.
   *
   * @param subject the move, key or call that has it
   * @param reproduction how to get there, unless it shows without playing
   */
  record Violation(ViolationKind kind, Object subject, Optional<Reproduction> reproduction) {
    List<Message> lines() {
      List<Message> lines = new ArrayList<>();
      lines.add(TEXTS.message("fault." + kind.key(), subject));
      lines.add(TEXTS.message("fix", TEXTS.message("fix." + kind.key(), subject)));
      reproduction.ifPresent(steps -> lines.add(TEXTS.message("deal", steps.command())));
      if (length() > 0) {
        lines.add(TEXTS.message("moves", reproduction.orElseThrow().movesText()));
      }
      return lines;
    }

    private int length() {
      return reproduction.map(steps -> steps.moves().size()).orElse(0);
    }
  }

  private final Map<String, Violation> byCause = new LinkedHashMap<>();

  void add(ViolationKind kind, Object subject) {
    add(new Violation(kind, subject, Optional.empty()));
  }

  void add(ViolationKind kind, Object subject, Reproduction reproduction) {
    add(new Violation(kind, subject, Optional.of(reproduction)));
  }

  // A call that was abandoned as hung may yet wake up and add one.
  private synchronized void add(Violation violation) {
    ViolationKind kind = violation.kind();
    byCause.merge(
        kind.key() + " " + (kind.isReportedPerSubject() ? cause(violation.subject()) : ""),
        violation,
        (earlier, later) -> later.length() < earlier.length() ? later : earlier);
  }

  synchronized List<Violation> all() {
    return List.copyOf(byCause.values());
  }

  /** A crash ends with its line of code, which is the same whichever index was out of bounds. */
  private static String cause(Object subject) {
    return subject.toString().lines().reduce("", (earlier, later) -> later);
  }
}
