package parlour.host.cli.author;

import java.util.List;

/** Notices that a project has changed, once its files have stopped changing. */
final class Edits {
  private final Project project;
  private List<String> taken;
  private List<String> seen;

  Edits(Project project) {
    this.project = project;
    this.taken = project.stamp();
    this.seen = taken;
  }

  /** Looks again. Says yes once for each change, at the first look that finds it at rest. */
  boolean haveSettled() {
    List<String> earlier = seen;
    seen = project.stamp();
    boolean settled = !seen.isEmpty() && seen.equals(earlier) && !seen.equals(taken);
    if (settled) {
      taken = seen;
    }
    return settled;
  }
}
