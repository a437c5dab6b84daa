package parlour.host.cli.author;

import java.util.List;

/** Notices that a project has changed, once its files have stopped changing. */
final class ProjectChangeDetector {
  /** A build may leave its jar empty for seconds. After this many polls it is simply damaged. */
  static final int POLLS_UNTIL_DAMAGED = 200;

  private final PluginProject project;
  private List<String> lastReported;
  private List<String> lastPolled;
  private int unchangedPolls;

  ProjectChangeDetector(PluginProject project) {
    this.project = project;
    this.lastReported = project.fingerprint();
    this.lastPolled = lastReported;
  }

  /** Returns true once for each change, when the files have stayed as they are for long enough. */
  boolean poll() {
    List<String> earlier = lastPolled;
    lastPolled = project.fingerprint();
    unchangedPolls = lastPolled.equals(earlier) ? unchangedPolls + 1 : 0;
    if (lastPolled.isEmpty() || lastPolled.equals(lastReported) || unchangedPolls == 0) {
      return false;
    }
    if (project.isHalfWritten() && unchangedPolls < POLLS_UNTIL_DAMAGED) {
      return false;
    }
    lastReported = lastPolled;
    return true;
  }
}
