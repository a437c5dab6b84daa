package parlour.host.shell.daily;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.art.Themes;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.pages.ViewportTracker;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxTimer;

/**
 * Every game's deal of the day, the same for everyone, on one page. Past days can be played too.
 */
public final class DailyScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(DailyScreen.class);
  private static final long DATE_CHECK_MILLIS = 15_000;
  private static final double COMPACT_CARD_HEIGHT = 360;

  /** The room that the page's margins and its heading take from a single row of cards. */
  private static final double AROUND_ONE_ROW = 140;

  private final Games games;
  private final Playthroughs playthroughs;
  private final Records records;
  private final Themes themes;
  private final BackgroundTasks tasks;
  private final PictureFactory pictures;
  private final Navigator navigator;
  private final Toasts toasts;
  private final CalendarDialog calendar;
  private final DaySelection days = new DaySelection(() -> LocalDate.now(ZoneId.systemDefault()));
  private final FxTimer dateCheck = new FxTimer();
  private final HBox header = Layouts.styled(Layouts.row(Spacing.SMALL), "panel", "snug");
  private final ColumnGrid grid = new ColumnGrid(228, 3, Spacing.MEDIUM);
  private final Node empty = emptyState(LineIcon.GAMES, TEXTS.message("no-games"));
  private LocalDate shownDay = LocalDate.MIN;

  private record CardData(Game game, Deal deal, GameResults results) {}

  /**
   * {@code tasks} and {@code pictures} should be serial, so that days arrive in order and games are
   * dealt one by one.
   */
  public DailyScreen(
      ControlFactory controls,
      Games games,
      Playthroughs playthroughs,
      Records records,
      Themes themes,
      BackgroundTasks tasks,
      PictureFactory pictures,
      Navigator navigator,
      Toasts toasts,
      CalendarDialog calendar) {
    super(controls);
    this.games = games;
    this.playthroughs = playthroughs;
    this.records = records;
    this.themes = themes;
    this.tasks = tasks;
    this.pictures = pictures;
    this.navigator = navigator;
    this.toasts = toasts;
    this.calendar = calendar;
    Layouts.show(empty, false);
    column.getChildren().addAll(header, empty, grid);
    showHeader(0, 0);
    new ViewportTracker(scroller, grid);
    scroller.heightProperty().subscribe((was, is) -> sizeCards());
  }

  @Override
  public void shown() {
    watch(games::watch, this::load);
    watch(records::watch, this::load);
    watch(themes::watch, this::repaint);
    follow(controls.language(), this::repaint);
    load();
    checkDate();
  }

  @Override
  public void hidden() {
    super.hidden();
    dateCheck.stop();
  }

  /** Polls, since a timer set for midnight would be late after the computer has slept. */
  private void checkDate() {
    dateCheck.start(
        DATE_CHECK_MILLIS,
        () -> {
          if (!days.day().equals(shownDay)) {
            load();
          }
          checkDate();
        });
  }

  private void load() {
    LocalDate day = days.day();
    tasks.run(
        () -> games.all().stream().map(game -> read(game, day)).toList(), all -> show(day, all));
  }

  private CardData read(Game game, LocalDate day) {
    return new CardData(
        game,
        playthroughs.dailyDeal(game, day),
        records.of(game.id()).where(result -> result.deal().daily().isPresent()));
  }

  private DailyCard card(CardData data) {
    return new DailyCard(
        pictures,
        data.game,
        data.deal,
        data.results,
        days,
        controls,
        navigator,
        toasts,
        () -> calendar.show(data.game, data.results, days, this::pick));
  }

  private void show(LocalDate day, List<CardData> all) {
    boolean first = shownDay.equals(LocalDate.MIN);
    shownDay = day;
    List<DailyCard> cards = all.stream().map(this::card).toList();
    cards.stream().limit(6).forEach(DailyCard::ensureBuilt);
    Focus.keepDuring(
        column,
        () -> {
          showHeader(all.stream().filter(data -> data.results.isEarned(day)).count(), all.size());
          grid.getChildren().setAll(cards);
        });
    Layouts.show(empty, all.isEmpty());
    sizeCards();
    if (first && grid.getScene() != null) {
      grid.applyCss();
      Optional.ofNullable(grid.lookup(".primary")).ifPresent(Node::requestFocus);
    }
  }

  private void showHeader(long earned, int of) {
    LocalDate day = days.day();
    Button later =
        Layouts.id(
            "later-day",
            controls.iconButton(
                LineIcon.RIGHT, TEXTS.message("day.later"), () -> pick(day.plusDays(1)), "quiet"));
    later.setDisable(days.isToday());
    Button today =
        Layouts.id("today", controls.button(TEXTS.message("to-today"), () -> pick(days.today())));
    Layouts.show(today, !days.isToday());
    VBox words =
        Layouts.column(
            -2,
            Layouts.id(
                "daily-title",
                controls.label(
                    days.isToday() ? TEXTS.message("today") : Formats.date(day), "title")),
            controls.label(
                days.isToday()
                    ? SetupLabels.joined(Formats.date(day), TEXTS.message("about"))
                    : TEXTS.message("about.past"),
                "caption",
                "muted"));
    Label count =
        Layouts.id(
            "days-earned",
            controls.badge(
                LineIcon.CHECK, TEXTS.message("count", earned, of), earned > 0 ? "good" : "muted"));
    count.setVisible(of > 0);
    header
        .getChildren()
        .setAll(
            Layouts.id(
                "earlier-day",
                controls.iconButton(
                    LineIcon.LEFT,
                    TEXTS.message("day.earlier"),
                    () -> pick(day.minusDays(1)),
                    "quiet")),
            later,
            Layouts.growing(words),
            today,
            count);
  }

  private void pick(LocalDate day) {
    days.pick(day);
    load();
  }

  private void sizeCards() {
    int count = grid.getChildren().size();
    grid.setMaxColumns(count <= 3 ? 3 : count <= 8 ? 4 : 5);
    double height =
        count <= 4
            ? Math.max(COMPACT_CARD_HEIGHT, scroller.getHeight() - AROUND_ONE_ROW)
            : COMPACT_CARD_HEIGHT;
    grid.getChildren().forEach(card -> ((DailyCard) card).setMaxHeight(fittedToView(height)));
  }

  private void repaint() {
    grid.getChildren().forEach(card -> ((DailyCard) card).repaint());
  }
}
