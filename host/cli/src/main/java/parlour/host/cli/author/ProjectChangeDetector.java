package parlour.host.cli.author;

import java.util.List;

/** Notices that a project has changed, once its files have stopped changing. */
final class ProjectChangeDetector {
  private final PluginProject project;
  private List<String> lastReported;
  private List<String> lastPolled;

  ProjectChangeDetector(PluginProject project) {
    this.project = project;
    this.lastReported = project.fingerprint();
    this.lastPolled = lastReported;
  }

  /** Returns true once for each change, at the first poll that finds no further change. */
  boolean poll() {
    List<String> earlier = lastPolled;
    lastPolled = project.fingerprint();
    boolean settled =
        !lastPolled.isEmpty() && lastPolled.equals(earlier) && !lastPolled.equals(lastReported);
    if (settled) {
      lastReported = lastPolled;
    }
    return settled;
  }
}
