package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/**
 * The faults found so far, each told once, by the shortest way to it. It holds only words and
 * moves, so it cannot keep the game's class loader alive.
 */
final class Findings {
  static final Phrasebook TEXTS = Phrasebook.beside(Findings.class);

  /**
   * One fault.
   *
   * @param subject the move, key or call that has it
   * @param trail how to get there, unless it shows without playing
   */
  record Finding(Fault fault, Object subject, Optional<Trail> trail) {
    List<Message> lines() {
      List<Message> lines = new ArrayList<>();
      lines.add(TEXTS.message("fault." + fault.key(), subject));
      lines.add(TEXTS.message("fix", TEXTS.message("fix." + fault.key(), subject)));
      trail.ifPresent(way -> lines.add(TEXTS.message("deal", way.command())));
      if (length() > 0) {
        lines.add(TEXTS.message("moves", trail.orElseThrow().written()));
      }
      return lines;
    }

    private int length() {
      return trail.map(way -> way.moves().size()).orElse(0);
    }
  }

  private final Map<String, Finding> byCause = new LinkedHashMap<>();

  void add(Fault fault, Object subject) {
    add(new Finding(fault, subject, Optional.empty()));
  }

  void add(Fault fault, Object subject, Trail trail) {
    add(new Finding(fault, subject, Optional.of(trail)));
  }

  // A call that was abandoned as hung may yet wake up and add one.
  private synchronized void add(Finding finding) {
    Fault fault = finding.fault();
    byCause.merge(
        fault.key() + " " + (fault.isToldForEach() ? cause(finding.subject()) : ""),
        finding,
        (earlier, later) -> later.length() < earlier.length() ? later : earlier);
  }

  synchronized List<Finding> all() {
    return List.copyOf(byCause.values());
  }

  /** A crash ends with its line of code, which is the same whichever index was out of bounds. */
  private static String cause(Object subject) {
    return subject.toString().lines().reduce("", (earlier, later) -> later);
  }
}
