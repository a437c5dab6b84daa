package parlour.host.shell.hud;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;

/** A bar that the score fills, with a star at the end of each third. */
final class StarBar extends Region {
  private static final int STARS = 3;
  private static final double STAR_SIZE = 30;
  private static final double BAR_HEIGHT = 10;

  private final UiAnimations animations;
  private final ProgressBar bar = new ProgressBar(0);
  private final List<Region> stars =
      Stream.generate(() -> LineIcon.STAR.node(STAR_SIZE)).limit(STARS).toList();
  private int lit = STARS;

  StarBar(UiAnimations animations) {
    this.animations = animations;
    getChildren().add(bar);
    getChildren().addAll(stars);
    Layouts.id("star-bar", Layouts.styled(this, "stars", "star-bar"));
    setMinSize(4 * STAR_SIZE, STAR_SIZE);
    setPrefSize(4 * STAR_SIZE, STAR_SIZE);
  }

  /** How many stars a score has reached, with the share of the way to the next. */
  static double reached(long score, List<Long> starScores) {
    double from = 0;
    for (int star = 0; star < starScores.size(); star++) {
      double to = starScores.get(star);
      if (score < to) {
        return star + (score > from ? (score - from) / (to - from) : 0);
      }
      from = to;
    }
    return starScores.size();
  }

  void show(long score, List<Long> starScores) {
    double reached = reached(score, starScores);
    animations.glide(bar.progressProperty(), reached / STARS);
    for (int at = 0; at < STARS; at++) {
      Region star = stars.get(at);
      List<String> styles = List.of("icon", at < (int) reached ? "filled" : "hollow");
      if (!star.getStyleClass().equals(styles)) {
        star.getStyleClass().setAll(styles);
      }
      star.setOpacity(at < starScores.size() ? 1 : 0.35);
      if (at >= lit && at < (int) reached) {
        animations.pop(star, 2);
      }
    }
    lit = (int) reached;
  }

  @Override
  protected void layoutChildren() {
    double length = getWidth() - STAR_SIZE / 2;
    bar.resizeRelocate(
        0, snapPositionY((getHeight() - BAR_HEIGHT) / 2), snapSizeX(length), BAR_HEIGHT);
    for (int at = 0; at < STARS; at++) {
      stars
          .get(at)
          .resizeRelocate(
              snapPositionX(length * (at + 1) / STARS - STAR_SIZE / 2), -1, STAR_SIZE, STAR_SIZE);
    }
  }
}
