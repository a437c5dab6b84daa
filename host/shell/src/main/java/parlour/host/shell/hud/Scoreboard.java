package parlour.host.shell.hud;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import parlour.api.Counter;
import parlour.api.Mode;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;

/**
 * The limit and the goals in large, and the score after them: a column beside the board, or a row
 * over it.
 */
public final class Scoreboard extends GridPane {
  private static final PseudoClass ROW = PseudoClass.getPseudoClass("row");
  private static final PseudoClass SCORE_LEADS = PseudoClass.getPseudoClass("score-leads");
  private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");

  private final PictureFactory pictures;
  private final UiAnimations animations;
  private final GridPane goalPanel = Layouts.styled(new GridPane(), "panel", "goals");
  private final ScorePanel scorePanel;
  private final Map<String, GoalTile> goals = new HashMap<>();
  private final Map<String, LimitTile> limits = new HashMap<>();
  private boolean vertical = true;
  private Runnable showAgain = () -> {};

  public Scoreboard(PictureFactory pictures, UiAnimations animations) {
    this.pictures = pictures;
    this.animations = animations;
    scorePanel = new ScorePanel(pictures, animations);
    Layouts.id("scoreboard", Layouts.styled(this, "scoreboard")).setMouseTransparent(true);
  }

  /** Makes it a column or a row. */
  public void setVertical(boolean vertical) {
    if (vertical != this.vertical) {
      this.vertical = vertical;
      pseudoClassStateChanged(ROW, !vertical);
      showAgain.run();
      applyCss();
    }
  }

  /** Forgets the goals, so that those of a new deal do not animate from the old ones. */
  public void reset() {
    goals.clear();
    limits.clear();
  }

  /** Shows a standing. */
  public void show(BoardStyle style, Mode mode, Standing standing, OptionalLong best) {
    showAgain = () -> show(style, mode, standing, best);
    List<Node> parts = new ArrayList<>();
    for (Counter limit : Counters.withRole(standing, Counter.Role.LIMIT)) {
      LimitTile tile =
          limits.computeIfAbsent(limit.id(), id -> new LimitTile(animations, "counter-" + id));
      tile.show(style, limit, standing.status() == Status.PLAYING);
      parts.add(tile);
    }
    List<GoalTile> goalTiles = new ArrayList<>();
    for (Counter goal : Counters.withRole(standing, Counter.Role.GOAL)) {
      GoalTile tile =
          goals.computeIfAbsent(
              goal.id(), id -> new GoalTile(pictures, animations, "counter-" + id));
      tile.show(style, goal);
      goalTiles.add(tile);
    }
    Layouts.lineUp(goalPanel, vertical, goalTiles);
    if (!goalTiles.isEmpty()) {
      parts.add(goalPanel);
    }
    scorePanel.show(style, mode, standing, best, vertical);
    parts.add(scorePanel);
    pseudoClassStateChanged(SCORE_LEADS, goalTiles.isEmpty());
    pseudoClassStateChanged(CROWDED, goalTiles.size() > 1);
    Layouts.lineUp(this, vertical, parts);
  }

  /** Shows the playing time, in a mode where that is the result. */
  public void showTime(Duration time) {
    scorePanel.showTime(time);
  }
}
