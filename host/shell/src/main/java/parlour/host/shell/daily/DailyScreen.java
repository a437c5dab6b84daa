package parlour.host.shell.daily;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.art.Theme;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.play.records.Streak;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pages.PerGamePage;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.tasks.BackgroundTasks;

/** One deal a day for each game, the same for everyone. Past days can be played too. */
public final class DailyScreen extends PerGamePage {
  private static final MessageBundle TEXTS = MessageBundle.beside(DailyScreen.class);

  private final Navigator navigator;
  private final Playthroughs playthroughs;
  private final PictureFactory pictures;
  private final ReplayActions replays;
  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
  private final Property<LocalDate> day = new SimpleObjectProperty<>(today);
  private final VBox dealPanel = Layouts.styled(Layouts.column(Spacing.MEDIUM), "panel");
  private Runnable showDay = () -> {};

  public DailyScreen(
      ControlFactory controls,
      Games games,
      Records records,
      BackgroundTasks tasks,
      ObservableValue<Theme> theme,
      Navigator navigator,
      Playthroughs playthroughs,
      PictureFactory pictures,
      ReplayActions replays) {
    super(controls, navigator.lastGame(), games, records, tasks, theme);
    this.navigator = navigator;
    this.playthroughs = playthroughs;
    this.pictures = pictures;
    this.replays = replays;
    day.addListener((chosen, was, is) -> showDay.run());
  }

  @Override
  protected void show(Game game, GameResults results) {
    Streak streak = results.dailyStreak(today);
    long played =
        results.where(GameResult::isFinished).results().stream()
            .flatMap(result -> result.deal().daily().stream())
            .distinct()
            .count();
    ColumnGrid figures =
        new ColumnGrid(
            80,
            3,
            Spacing.SMALL,
            statTile(Formats.of(streak.current()), TEXTS.message("streak")),
            statTile(Formats.of(streak.longest()), TEXTS.message("longest")),
            statTile(Formats.of(played), TEXTS.message("played")));
    VBox calendar =
        Layouts.column(
            Spacing.MEDIUM,
            figures,
            Layouts.growing(new MonthCalendar(controls, results, today, day).view()));
    showDay = () -> Focus.keepDuring(dealPanel, () -> showDay(game, results));
    showDay.run();
    setBody(new ColumnGrid(400, 2, Spacing.MEDIUM, dealPanel, Layouts.styled(calendar, "panel")));
  }

  private void showDay(Game game, GameResults results) {
    LocalDate date = day.getValue();
    Deal deal = Deals.daily(game, date);
    Optional<GameResult> result =
        results.onDay(date).results().stream().reduce((earlier, later) -> later);
    Message state =
        result
            .map(
                known ->
                    TEXTS.message(
                        known.isWon() ? "won" : known.isFinished() ? "finished" : "begun",
                        Formats.number(known.value())))
            .orElse(TEXTS.message("about"));
    String verb = result.map(known -> known.isOver() ? "open" : "continue").orElse("play");
    Button play =
        controls.button(
            LineIcon.PLAY,
            TEXTS.message(verb),
            () -> navigator.go(new Route.DailyDeal(game.id(), date)),
            "primary",
            "solid");
    HBox buttons = Layouts.row(Spacing.SMALL, Layouts.id("play-daily", Layouts.growing(play)));
    result
        .filter(GameResult::isFinished)
        .ifPresent(
            known ->
                buttons
                    .getChildren()
                    .add(
                        controls.button(
                            LineIcon.RESTART,
                            TEXTS.message("replay"),
                            () -> replays.watch(game, known.deal(), known.id()))));
    Message title = date.equals(today) ? TEXTS.message("today") : Formats.date(date);
    dealPanel
        .getChildren()
        .setAll(
            Layouts.row(
                Spacing.SMALL,
                Layouts.growing(controls.label(title, "title")),
                controls.badge(SetupLabels.name(game, deal.setup()))),
            opening(game, deal),
            controls.paragraph(state, "muted"),
            buttons);
  }

  private Node opening(Game game, Deal deal) {

    AsyncImagePane picture = pictures.pane();

    picture.paint(
        pictures.scene(
            game,
            () -> {
              try (Playthrough dealt = playthroughs.practise(game, deal)) {
                return dealt.view().scene();
              }
            }));
    StackPane pictureFrame =
        Layouts.growing(Layouts.styled(new StackPane(picture), "picture-frame"));
    pictureFrame
        .prefHeightProperty()
        .bind(Bindings.max(120, Bindings.min(400, scroller.heightProperty().subtract(298))));
    return pictureFrame;
  }
}
