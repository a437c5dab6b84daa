package parlour.host.shell.ending;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.api.Mode;
import parlour.api.Standing;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.play.records.LevelProgress;
import parlour.host.play.records.Medal;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.MedalIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.hud.Counters;
import parlour.host.shell.hud.GoalTile;
import parlour.host.shell.map.MapSection;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;

/** The upper part of the result panel: stars or a medal, the heading, the reason and the score. */
public final class EndingSummary {
  private static final MessageBundle TEXTS = MessageBundle.beside(EndingSummary.class);
  private static final long STAR_MILLIS = 260;

  private final ControlFactory controls;
  private final BoardFactory boards;
  private final PictureFactory pictures;
  private final UiAnimations animations;

  public EndingSummary(
      ControlFactory controls,
      BoardFactory boards,
      PictureFactory pictures,
      UiAnimations animations) {
    this.controls = controls;
    this.boards = boards;
    this.pictures = pictures;
    this.animations = animations;
  }

  /** What stands over the panel's top edge: a medal, or the stars that were earned. */
  Optional<Node> award(Ending ending) {
    if (ending.medal().isPresent()) {
      Medal medal = ending.medal().get();
      Node icon =
          controls.withAccessibleName(
              Layouts.id("medal", MedalIcon.of(medal, 124)), MedalIcon.name(medal));
      animations.pop(icon, 2);
      return Optional.of(icon);
    }
    int stars = ending.view().standing().stars();
    return stars > 0 && ending.view().earns() ? Optional.of(stars(stars)) : Optional.empty();
  }

  /** The coloured band with the heading. */
  Region header(Ending ending) {
    Message heading =
        ending.completedChapter().isPresent()
            ? TEXTS.message(ending.isFinale() ? "ending.finale" : "ending.chapter")
            : ending.medal().isPresent()
                ? TEXTS.message("ending.daily")
                : EndingTexts.heading(ending.view());
    return Layouts.styled(
        Layouts.column(
            0,
            Layouts.id("ending", controls.paragraph(heading, "display", "centred")),
            controls.label(SetupLabels.title(ending.view()), "strong")),
        "result-header",
        ending.isWon() || ending.earnedDay().isPresent() ? "won" : "ended");
  }

  /** The lines between the heading and the buttons. */
  List<Node> lines(Ending ending) {
    PositionView view = ending.view();
    BoardStyle style = boards.style(view.game());
    List<Node> lines = new ArrayList<>();
    ending.completedChapter().ifPresent(chapter -> lines.add(chapter(ending, chapter)));
    EndingTexts.reason(view.game().texts(), view.standing())
        .ifPresent(
            reason ->
                lines.add(
                    Layouts.id(
                        "reason",
                        controls.paragraph(
                            Message.plain(style.say(reason)),
                            "centred",
                            ending.isWon() ? "muted" : "heading"))));
    if (!ending.isWon()) {
      goals(style, view.standing()).ifPresent(lines::add);
    }
    lines.add(scores(view));
    lines.add(badges(ending));
    if (!view.earns() && ending.isWon()) {
      lines.add(
          Layouts.id(
              "earns-nothing",
              controls.paragraph(TEXTS.message("earns-nothing"), "caption", "muted", "centred")));
    }
    return lines;
  }

  private Node stars(int earned) {
    HBox row =
        Layouts.id(
            "result-stars",
            controls.withAccessibleName(
                StarRating.row(earned, 76), StarRating.description(earned)));
    row.setSpacing(0);
    for (int at = 0; at < row.getChildren().size(); at++) {
      Node star = row.getChildren().get(at);
      star.setRotate(14 * (at - 1));
      star.setTranslateY(at == 1 ? -12 : 2);
      if (at < earned && !animations.isReduced()) {
        star.getStyleClass().setAll("icon", "hollow");
        animations.after(
            STAR_MILLIS * (at + 1),
            () -> {
              star.getStyleClass().setAll("icon", "filled");
              animations.pop(star, 2.2);
            });
      }
    }
    return row;
  }

  private Node chapter(Ending ending, MapSection chapter) {
    LevelProgress progress = ending.progress();
    boolean whole = ending.isFinale() || chapter.chapter() == 0;
    Message words =
        whole
            ? TEXTS.message(
                "chapter-stars",
                ending.levels().orElseThrow().name(),
                progress.totalStars(),
                3 * progress.playable())
            : TEXTS.message(
                "chapter-stars", chapter.name(), chapter.stars(progress), 3 * chapter.size());
    Node trophy = Layouts.styled(LineIcon.TROPHY.node(56), "gold-star");
    animations.pop(trophy, 2);
    return Layouts.id(
        "chapter-complete",
        Layouts.styled(
            Layouts.row(
                Spacing.MEDIUM,
                trophy,
                Layouts.growing(
                    controls.paragraph(
                        progress.totalStars() > 0 ? words : chapter.name(), "strong"))),
            "well"));
  }

  private Optional<Node> goals(BoardStyle style, Standing standing) {
    VBox tiles = Layouts.styled(Layouts.column(Spacing.SMALL), "well");
    for (Counter goal : Counters.withRole(standing, Counter.Role.GOAL)) {
      GoalTile tile = new GoalTile(pictures, animations, "result-" + goal.id());
      tile.show(style, goal);
      tiles.getChildren().add(tile);
    }
    return tiles.getChildren().isEmpty() ? Optional.empty() : Optional.of(tiles);
  }

  /**
   * The score, and the value that records go by where that is another, such as a peak or a time.
   */
  private Node scores(PositionView view) {
    Mode mode = view.mode();
    long score = view.standing().score();
    long result = view.result();
    HBox row = Layouts.row(Spacing.LARGE);
    row.setAlignment(Pos.CENTER);
    if (!mode.isTimeResult() && (result == score || score != 0)) {
      row.getChildren()
          .add(
              figure("result-score", Counters.scoreName(view.game(), mode), Formats.number(score)));
    }
    if (mode.isTimeResult() || result != score) {
      Message name =
          view.game()
              .texts()
              .find("mode." + mode.id() + ".result")
              .orElse(TEXTS.message(mode.isTimeResult() ? "time" : "result"));
      row.getChildren().add(figure("result-value", name, Formats.result(mode, result)));
    }
    return row;
  }

  private Node figure(String id, Message name, String value) {
    HBox figure =
        Layouts.row(
            Spacing.SMALL,
            controls.label(name, "muted"),
            Layouts.id(id, controls.label(Message.plain(value), "title")));
    figure.setAlignment(Pos.BASELINE_CENTER);
    return figure;
  }

  private Node badges(Ending ending) {
    PositionView view = ending.view();
    FlowPane row = Layouts.flow(controls.badge(TEXTS.message("turns", view.turn())));
    row.setAlignment(Pos.CENTER);
    row.setPrefWrapLength(0);
    ending
        .medal()
        .ifPresent(
            medal -> row.getChildren().add(0, controls.badge(MedalIcon.name(medal), "loud")));
    ending
        .earnedDay()
        .map(date -> ending.results().dailyStreak(date).current())
        .ifPresent(
            days ->
                row.getChildren()
                    .add(controls.badge(LineIcon.FLAME, TEXTS.message("streak", days))));
    if (ending.newBest()) {
      row.getChildren()
          .add(
              Layouts.id(
                  "new-best", controls.badge(LineIcon.TROPHY, TEXTS.message("new-best"), "good")));
    }
    if (view.assisted()) {
      row.getChildren()
          .add(
              Layouts.id(
                  "assisted",
                  controls.withTooltip(
                      controls.badge(LineIcon.HINT, TEXTS.message("assisted")),
                      TEXTS.message("assisted.why"))));
    }
    return row;
  }
}
