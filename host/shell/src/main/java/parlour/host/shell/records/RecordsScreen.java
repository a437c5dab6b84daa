package parlour.host.shell.records;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.host.art.Theme;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.pages.PerGamePage;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.tasks.BackgroundTasks;

/** A game's results, for one mode and setup at a time. */
public final class RecordsScreen extends PerGamePage {
  private static final MessageBundle TEXTS = MessageBundle.beside(RecordsScreen.class);
  private static final int MAX_LINES = 10;

  private final ReplayActions replays;
  private final Map<String, Mode> chosenModes = new HashMap<>();
  private Optional<Setup> chosenSetup = Optional.empty();
  private int recentLines = MAX_LINES;

  public RecordsScreen(
      ControlFactory controls,
      Games games,
      Records records,
      BackgroundTasks tasks,
      ObservableValue<Theme> theme,
      Navigator navigator,
      ReplayActions replays) {
    super(controls, navigator.lastGame(), games, records, tasks, theme);
    this.replays = replays;
  }

  @Override
  protected void show(Game game, GameResults all) {
    List<Mode> modes = game.info().modes();
    Mode mode =
        Optional.ofNullable(chosenModes.get(game.id()))
            .filter(modes::contains)
            .or(
                () ->
                    all.setups().stream()
                        .findFirst()
                        .flatMap(last -> game.info().mode(last.mode())))
            .orElse(modes.get(0));
    List<Setup> setups = all.in(mode).setups();
    Optional<Setup> setup = chosenSetup.filter(setups::contains);
    GameResults shown = setup.map(all::in).orElse(all.in(mode));

    Property<Mode> modeChoice = new SimpleObjectProperty<>(mode);
    modeChoice.subscribe(
        (was, is) -> {
          chosenModes.put(game.id(), is);
          show(game, all);
        });
    LabelledForm filters =
        new LabelledForm(controls, 64)
            .line(TEXTS.message("mode"), controls.inputs().choice(modeChoice, modes, game::name));
    if (setups.size() > 1) {
      filters.line(TEXTS.message("setup"), setupChoice(game, mode, all, setup));
    }
    VBox summary = Layouts.styled(Layouts.column(Spacing.MEDIUM, filters), "panel");
    if (shown.results().isEmpty()) {
      setBody(summary, emptyState(LineIcon.TROPHY, TEXTS.message("none")));
      return;
    }
    summary.getChildren().add(figures(mode, shown));
    if (shown.results().size() > 1) {
      summary.getChildren().add(new ScoreChart(controls, shown.results()).view());
    }
    setBody(
        summary,
        new ColumnGrid(440, 2, Spacing.MEDIUM, best(game, mode, shown), recent(game, all, shown)));
  }

  private Node setupChoice(Game game, Mode mode, GameResults all, Optional<Setup> setup) {
    Property<Optional<Setup>> choice = new SimpleObjectProperty<>(setup);
    choice.subscribe(
        (was, is) -> {
          chosenSetup = is;
          show(game, all);
        });
    List<Optional<Setup>> choices = new ArrayList<>(List.of(Optional.empty()));
    all.in(mode).setups().forEach(each -> choices.add(Optional.of(each)));
    return controls
        .inputs()
        .choice(
            choice,
            choices,
            each ->
                each.map(known -> SetupLabels.options(game, mode, known))
                    .orElse(TEXTS.message("all")));
  }

  private Node figures(Mode mode, GameResults shown) {
    return new ColumnGrid(
        148,
        6,
        Spacing.SMALL,
        statTile(
            shown.best(mode).map(best -> Formats.of(best.value())).orElse(Message.plain("–")),
            TEXTS.message("best")),
        statTile(Formats.of(shown.results().size()), TEXTS.message("games")),
        statTile(Formats.of(shown.wins()), TEXTS.message("wins")),
        statTile(Formats.of(shown.streak().current()), TEXTS.message("streak")),
        statTile(Formats.of(shown.streak().longest()), TEXTS.message("longest")),
        statTile(Formats.duration(shown.time().toSeconds()), TEXTS.message("time")));
  }

  private Node best(Game game, Mode mode, GameResults shown) {
    List<GameResult> ranked = shown.ranked(mode);
    Node lines =
        ranked.isEmpty()
            ? controls.paragraph(TEXTS.message("no-best"), "muted")
            : lines(game, ranked.subList(0, Math.min(MAX_LINES, ranked.size())));
    return panel(TEXTS.message("best-results"), lines);
  }

  private Node recent(Game game, GameResults all, GameResults shown) {
    List<GameResult> latest =
        shown.results().stream()
            .sorted(Comparator.comparing(GameResult::started).reversed())
            .limit(recentLines)
            .toList();
    VBox panel = panel(TEXTS.message("recent"), lines(game, latest));
    if (latest.size() < shown.results().size()) {
      Runnable older =
          () -> {
            recentLines += 2 * MAX_LINES;
            show(game, all);
          };
      panel
          .getChildren()
          .add(
              Layouts.id(
                  "older", controls.button(LineIcon.DOWN, TEXTS.message("older"), older, "quiet")));
    }
    return Layouts.id("recent", panel);
  }

  private Node lines(Game game, List<GameResult> results) {
    return Layouts.column(
        Spacing.SMALL, results.stream().map(result -> line(game, result)).toArray(Node[]::new));
  }

  private Node line(Game game, GameResult result) {
    Message date = Formats.date(LocalDate.ofInstant(result.started(), ZoneId.systemDefault()));
    Message facts =
        SetupLabels.joined(
            SetupLabels.joined(date, TEXTS.message("moves", result.turns())),
            SetupLabels.name(game, result.deal().setup()));
    HBox head = Layouts.row(Spacing.SMALL, controls.label(Formats.of(result.value()), "heading"));
    if (result.stars() > 0) {
      head.getChildren()
          .add(
              controls.withAccessibleName(
                  StarRating.row(result.stars(), 14), StarRating.description(result.stars())));
    }
    head.getChildren().add(Layouts.spacer());
    if (result.assisted()) {
      head.getChildren()
          .add(
              controls.withTooltip(
                  controls.badge(LineIcon.HINT, TEXTS.message("assisted"), "muted"),
                  TEXTS.message("assisted.about")));
    }
    Message status = TEXTS.message("status." + result.status().name().toLowerCase(Locale.ROOT));
    Button replay =
        controls.iconButton(
            LineIcon.PLAY,
            TEXTS.message("replay"),
            () -> replays.watch(game, result.deal(), result.id()),
            "replay");
    controls.withAccessibleName(
        replay,
        SetupLabels.joined(
            TEXTS.message("replay"), SetupLabels.joined(Formats.of(result.value()), facts)));
    if (result.status() != Status.LOST) {
      head.getChildren().add(controls.badge(status, result.isWon() ? "good" : "muted"));
    }
    VBox words = Layouts.column(0, head, controls.label(facts, "caption", "muted"));
    return Layouts.row(Spacing.SMALL, Layouts.growing(words), replay);
  }
}
