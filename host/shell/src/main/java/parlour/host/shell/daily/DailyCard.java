package parlour.host.shell.daily;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.deal.Deal;
import parlour.host.play.records.DailyShare;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.runtime.Game;
import parlour.host.runtime.Isolation;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.MedalIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pages.PictureCard;
import parlour.host.shell.pictures.PictureFactory;

/**
 * One game's deal of a day: its board and goal, the last seven days, and the way to play or share
 * it.
 */
final class DailyCard extends PictureCard {
  private static final MessageBundle TEXTS = MessageBundle.beside(DailyCard.class);
  private static final double CONTROLS_HEIGHT = 170;
  private static final int WEEK = 7;

  private final Game game;
  private final Deal deal;
  private final GameResults results;
  private final DaySelection days;
  private final ControlFactory controls;
  private final Navigator navigator;
  private final Toasts toasts;
  private final Runnable onCalendar;
  private final LocalDate date;

  /** {@code onCalendar} opens the game's calendar. */
  DailyCard(
      PictureFactory pictures,
      Game game,
      Deal deal,
      GameResults results,
      DaySelection days,
      ControlFactory controls,
      Navigator navigator,
      Toasts toasts,
      Runnable onCalendar) {
    super(pictures, CONTROLS_HEIGHT);
    this.game = game;
    this.deal = deal;
    this.results = results;
    this.days = days;
    this.controls = controls;
    this.navigator = navigator;
    this.toasts = toasts;
    this.onCalendar = onCalendar;
    date = deal.daily().orElseThrow();
    setId("daily-card-" + game.id());
  }

  @Override
  protected void build() {

    DayMark mark = DayMark.of(game, results, date);
    Optional<GameResult> latest =
        results.onDay(date).results().stream().reduce((earlier, later) -> later);
    boolean retry = !mark.earned() && latest.filter(GameResult::isFinished).isPresent();
    int streak = results.dailyStreak(days.today()).current();
    Button calendar =
        controls.button(
            LineIcon.FLAME,
            Formats.of(streak),
            onCalendar,
            "mode-link",
            streak > 0 ? "burning" : "cold");
    controls.withTooltip(
        controls.withAccessibleName(
            Layouts.id("streak-" + game.id(), calendar),
            SetupLabels.joined(game.name(), TEXTS.message("calendar", streak))),
        TEXTS.message("calendar", streak));
    Message state = mark.earned() ? outcome(mark) : goal();
    StackPane frame =
        setContent(
            () -> play(retry),
            Layouts.column(
                0,
                Layouts.row(
                    Spacing.TINY, Layouts.growing(controls.label(game.name(), "title")), calendar),
                Layouts.id(
                    "daily-state-" + game.id(),
                    controls.withTooltip(
                        controls.paragraph(state, "about", mark.earned() ? "strong" : "muted"),
                        state))),
            week(),
            buttons(latest, retry));
    if (mark.earned()) {
      frame
          .getChildren()
          .add(
              Layouts.placed(
                  mark.medal()
                      .map(medal -> MedalIcon.of(medal, 96))
                      .orElseGet(
                          () ->
                              Layouts.sized(
                                  Layouts.styled(new StackPane(LineIcon.CHECK.node(32)), "tick"),
                                  56,
                                  56)),
                  Pos.TOP_RIGHT,
                  0,
                  0));
    }
    // Looking at this screen must not start a process for every outside game.
    showScene(
        game,
        () ->
            game.runtime().isolation() == Isolation.HOST
                ? game.runtime().deal(deal.spec()).board().scene()
                : game.runtime().sample());
  }

  private Message outcome(DayMark mark) {
    Mode mode = game.info().mode(deal.setup().mode()).orElseThrow();
    Message verdict = mark.medal().map(MedalIcon::name).orElse(TEXTS.message("done"));
    return results
        .onDay(date)
        .where(result -> result.isWon() || !deal.mustWin())
        .best(mode)
        .map(best -> TEXTS.message("earned", verdict, Formats.result(mode, best.value())))
        .orElse(verdict);
  }

  private Message goal() {
    return deal.mustWin()
        ? game.texts()
            .find("daily")
            .orElse(TEXTS.message("goal.win", SetupLabels.name(game, deal.setup())))
        : TEXTS.message("goal.finish", SetupLabels.name(game, deal.setup()));
  }

  private Node week() {
    ColumnGrid week = new ColumnGrid(1, WEEK, 2);
    date.minusDays(WEEK - 1)
        .datesUntil(date.plusDays(1))
        .forEach(
            day -> {
              DayMark mark = DayMark.of(game, results, day);
              Label cell =
                  controls.label(
                      Formats.formatDate(day, DateTimeFormatter.ofPattern("EEEEE")),
                      "week-day",
                      day.equals(date) ? "shown" : "past");
              mark.icon(20)
                  .ifPresent(
                      icon -> {
                        cell.setGraphic(icon);
                        cell.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
                      });
              week.getChildren()
                  .add(
                      controls.withTooltip(
                          controls.withAccessibleName(cell, mark.description()),
                          mark.description()));
            });
    return week;
  }

  private Node buttons(Optional<GameResult> latest, boolean retry) {
    Optional<Message> line = DailyShare.text(game, date, results);
    Message verb =
        TEXTS.message(
            retry
                ? "retry"
                : latest.isEmpty() ? "play" : latest.get().isOver() ? "open" : "continue");
    Button play =
        line.isPresent()
            ? controls.iconButton(LineIcon.PLAY, verb, () -> play(retry))
            : Layouts.growing(
                controls.button(
                    LineIcon.PLAY, verb, () -> play(retry), "primary", "solid", "wide"));
    HBox row =
        Layouts.row(
            Spacing.TINY,
            Layouts.id(
                "play-daily-" + game.id(),
                controls.withAccessibleName(play, SetupLabels.joined(game.name(), verb))));
    line.ifPresent(
        text ->
            row.getChildren()
                .add(
                    0,
                    Layouts.id(
                        "share-daily-" + game.id(),
                        Layouts.growing(
                            controls.button(
                                LineIcon.SHARE,
                                TEXTS.message("share"),
                                () -> toasts.copy(text.in(controls.language().getValue())),
                                "wide")))));
    return row;
  }

  /** Asks for the day again: midnight may have passed since the card was built. */
  private void play(boolean retry) {
    LocalDate day = days.day();
    navigator.go(
        retry && day.equals(date) ? new Route.NewGame(deal) : new Route.DailyDeal(game.id(), day));
  }
}
