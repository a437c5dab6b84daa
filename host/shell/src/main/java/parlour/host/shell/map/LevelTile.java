package parlour.host.shell.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import parlour.api.Counter;
import parlour.api.Look;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.LevelProgress;
import parlour.host.runtime.BoardSummary;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.hud.Counters;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** A level on the map: its board in small, its goals, and its stars or its lock. */
final class LevelTile extends Button {
  private static final MessageBundle TEXTS = MessageBundle.beside(LevelTile.class);
  private static final double PICTURE_SIDE = 116;
  private static final double GOAL_SIDE = 22;
  private static final int MAX_GOALS = 3;

  /** A tile that is only scrolled past is gone before this, and is never dealt. */
  private static final long LOAD_DELAY_MILLIS = 60;

  private final Campaign campaign;
  private final int level;
  private final ControlFactory controls;
  private final PictureFactory pictures;
  private final StackPane layers;
  private final AsyncImagePane picture;
  private final HBox goals = Layouts.styled(Layouts.row(Spacing.TINY), "goals");
  private volatile boolean discarded;

  LevelTile(Campaign campaign, int level, ControlFactory controls, PictureFactory pictures) {
    this.campaign = campaign;
    this.level = level;
    this.controls = controls;
    this.pictures = pictures;
    boolean bad = campaign.problem(level).isPresent();
    boolean open = campaign.isOpen(level) && !bad;
    boolean current = level == campaign.current();
    picture = Layouts.sized(pictures.pane(), PICTURE_SIDE, PICTURE_SIDE);
    StackPane frame = new StackPane(Layouts.styled(picture, "preview"));
    if (!open) {
      frame
          .getChildren()
          .add(
              Layouts.sized(
                  Layouts.styled(
                      new StackPane((bad ? LineIcon.WARNING : LineIcon.LOCK).node()), "lock"),
                  36,
                  36));
    }
    layers =
        new StackPane(
            Layouts.styled(Layouts.column(2, frame, goals), "face"),
            Layouts.placed(
                controls.label(Message.plain(Integer.toString(level)), "number"),
                Pos.TOP_LEFT,
                -12,
                -12));
    footer(current)
        .ifPresent(
            footer -> layers.getChildren().add(Layouts.placed(footer, Pos.BOTTOM_CENTER, 0, 19)));
    setGraphic(Layouts.sized(layers, MapGeometry.TILE_WIDTH, MapGeometry.TILE_HEIGHT));
    getStyleClass()
        .setAll(
            "level-tile",
            "ringed",
            current
                ? "current"
                : !open ? "locked" : campaign.progress().isWon(level) ? "won" : "open");
    Message name =
        Stream.concat(
                campaign.credit(level).stream(),
                Stream.of(campaign.problem(level).orElseGet(this::state)))
            .reduce(campaign.title(level), SetupLabels::joined);
    controls.withTooltip(
        controls.withAccessibleName(Layouts.id("level-" + level, this), name), name);
  }

  /** Deals the level in the background, unless the tile is discarded first. */
  void load(BackgroundTasks tasks) {
    if (campaign.problem(level).isPresent()) {
      return;
    }
    FxThread.later(
        LOAD_DELAY_MILLIS,
        () ->
            tasks.run(
                () ->
                    discarded
                        ? Optional.<BoardSummary>empty()
                        : Optional.of(campaign.opening(level)),
                opening -> opening.filter(any -> !discarded).ifPresent(this::show),
                failure ->
                    goals.getChildren().setAll(Layouts.styled(LineIcon.WARNING.node(), "bad"))));
  }

  void discard() {
    discarded = true;
    picture.clear();
  }

  /** Marks the level as bringing something new, unless it has been won. */
  void markNew(Optional<Look> look) {
    if (campaign.progress().isWon(level)) {
      return;
    }
    Label badge = controls.badge(TEXTS.message("new"), "novelty");
    look.ifPresent(known -> badge.setGraphic(pictures.icon(campaign.game(), known, GOAL_SIDE)));
    layers.getChildren().add(Layouts.placed(badge, Pos.TOP_RIGHT, 14, -12));
  }

  private void show(BoardSummary opening) {

    // A pack's level is known by its title, if it has one.
    boolean titled = campaign.levels().pack().isPresent() && campaign.name(level).isPresent();
    List<Counter> all =
        titled ? List.of() : Counters.withRole(opening.standing(), Counter.Role.GOAL);
    for (Counter goal : all.subList(0, Math.min(MAX_GOALS, all.size()))) {
      Label label =
          controls.label(Formats.of(goal.target().orElse(goal.value())), "caption", "strong");
      label.setGraphic(
          goal.look()
              .map(look -> pictures.icon(campaign.game(), look, GOAL_SIDE))
              .orElseGet(() -> LineIcon.FLAG.node(16)));
      label.setContentDisplay(all.size() > 2 ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT);
      goals.getChildren().add(label);
    }
    if (all.isEmpty()) {
      campaign
          .name(level)
          .ifPresent(name -> goals.getChildren().add(controls.label(name, "caption", "strong")));
    }
    picture.paint(pictures.scene(campaign.game(), opening::scene));
  }

  private Optional<Node> footer(boolean current) {
    LevelProgress progress = campaign.progress();
    if (current && (campaign.saved().isPresent() || !progress.isWon(level))) {
      return Optional.of(
          controls.badge(
              LineIcon.PLAY,
              TEXTS.message(campaign.saved().isPresent() ? "continue" : "play"),
              "loud",
              "solid"));
    } else if (progress.stars(level) > 0) {
      HBox stars = StarRating.row(progress.stars(level), 28);
      stars.setSpacing(0);
      stars.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
      return Optional.of(stars);
    } else if (progress.isWon(level)) {
      return Optional.of(
          Layouts.sized(Layouts.styled(new StackPane(LineIcon.CHECK.node(16)), "tick"), 28, 28));
    }
    return Optional.empty();
  }

  private Message state() {
    LevelProgress progress = campaign.progress();
    if (!progress.isWon(level)) {
      return TEXTS.message(campaign.isOpen(level) ? "not-won" : "locked");
    }
    Message won =
        progress.stars(level) > 0
            ? StarRating.description(progress.stars(level))
            : TEXTS.message("won");
    return progress
        .best(level)
        .map(
            best ->
                SetupLabels.joined(
                    won, TEXTS.message("best", Formats.result(campaign.mode(), best.value()))))
        .orElse(won);
  }
}
