package parlour.host.shell.daily;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.art.Theme;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.game.Game;
import parlour.host.core.play.Playthrough;
import parlour.host.core.records.Ledger;
import parlour.host.core.records.Result;
import parlour.host.core.records.Streak;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.GamePage;
import parlour.host.shell.frame.Painting;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Services;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;

/** One deal a day for each game, the same for everyone. Past days can be played too. */
public final class DailyScreen extends GamePage {
  private static final Phrasebook TEXTS = Phrasebook.beside(DailyScreen.class);

  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
  private final Property<LocalDate> day = new SimpleObjectProperty<>(today);
  private final VBox dealPanel = Layout.styled(Layout.column(Space.MEDIUM), "panel");
  private Runnable showDay = () -> {};

  public DailyScreen(Shell shell) {
    super(shell);
    day.addListener((chosen, was, is) -> showDay.run());
  }

  @Override
  protected void show(Game game, Ledger ledger) {
    Streak streak = ledger.dailyStreak(today);
    long played =
        ledger.where(Result::isFinished).results().stream()
            .flatMap(result -> result.deal().daily().stream())
            .distinct()
            .count();
    Grid figures =
        new Grid(
            80,
            3,
            Space.SMALL,
            figure(Figures.of(streak.current()), TEXTS.message("streak")),
            figure(Figures.of(streak.longest()), TEXTS.message("longest")),
            figure(Figures.of(played), TEXTS.message("played")));
    VBox calendar =
        Layout.column(
            Space.MEDIUM, figures, Layout.growing(new Calendar(kit, ledger, today, day).view()));
    showDay = () -> Focus.keeping(dealPanel, () -> showDay(game, ledger));
    showDay.run();
    fill(new Grid(400, 2, Space.MEDIUM, dealPanel, Layout.styled(calendar, "panel")));
  }

  private void showDay(Game game, Ledger ledger) {
    LocalDate date = day.getValue();
    Deal deal = Deals.daily(game, date);
    Optional<Result> result =
        ledger.onDay(date).results().stream().reduce((earlier, later) -> later);
    Message state =
        result
            .map(
                known ->
                    TEXTS.message(
                        known.isWon() ? "won" : known.isFinished() ? "finished" : "begun",
                        Figures.number(known.value())))
            .orElse(TEXTS.message("about"));
    String verb = result.map(known -> known.isOver() ? "open" : "continue").orElse("play");
    Button play =
        kit.button(
            Icon.PLAY,
            TEXTS.message(verb),
            () -> shell.navigator().go(new Place.DailyDeal(game.id(), date)),
            "primary",
            "solid");
    HBox buttons = Layout.row(Space.SMALL, Layout.id("play-daily", Layout.growing(play)));
    result
        .filter(Result::isFinished)
        .ifPresent(
            known ->
                buttons
                    .getChildren()
                    .add(
                        kit.button(
                            Icon.RESTART, TEXTS.message("replay"), () -> replay(game, known))));
    Message title = date.equals(today) ? TEXTS.message("today") : Figures.date(date);
    dealPanel
        .getChildren()
        .setAll(
            Layout.row(
                Space.SMALL,
                Layout.growing(kit.label(title, "title")),
                kit.badge(Setups.name(game, deal.setup()))),
            opening(game, deal),
            kit.paragraph(state, "muted"),
            buttons);
  }

  private Node opening(Game game, Deal deal) {
    Services services = shell.services();
    Painting picture = new Painting(shell.errands(), shell.pixelScale());

    Language language = shell.language();
    picture.paint(
        (width, height) -> {
          try (Playthrough dealt = services.playthroughs().practise(game, deal)) {
            Theme theme = services.themes().current(game.id());
            return services
                .painter()
                .scene(theme, game, dealt.view().scene(), width, height, language);
          }
        });
    StackPane easel = Layout.growing(Layout.styled(new StackPane(picture), "easel"));
    easel
        .prefHeightProperty()
        .bind(Bindings.max(120, Bindings.min(400, scroller.heightProperty().subtract(298))));
    return easel;
  }
}
