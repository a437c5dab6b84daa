package parlour.host.shell.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.LevelProgress;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.navigation.LevelSet;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.tasks.BackgroundTasks;

/** The results of one game and mode at a time: a campaign's level by level, any other's by rank. */
public final class RecordsScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(RecordsScreen.class);
  private static final int MAX_SETUPS = 12;

  private final Games games;
  private final Records records;
  private final BackgroundTasks tasks;
  private final ReplayActions replays;
  private final Property<String> picked = new SimpleObjectProperty<>("");
  private final VBox head = Layouts.column(0);
  private final VBox body = Layouts.column(Spacing.MEDIUM);
  private final Map<String, Mode> chosenModes = new HashMap<>();
  private Optional<Setup> chosenSetup = Optional.empty();

  /** The screen opens at {@code firstGame}, if that is installed. */
  public RecordsScreen(
      ControlFactory controls,
      Optional<String> firstGame,
      Games games,
      Records records,
      BackgroundTasks tasks,
      ReplayActions replays) {
    super(controls);
    this.games = games;
    this.records = records;
    this.tasks = tasks;
    this.replays = replays;
    firstGame.ifPresent(picked::setValue);
    column.getChildren().addAll(head, body);
    listGames();
  }

  @Override
  public void shown() {
    watch(games::watch, this::refresh);
    watch(records::watch, this::load);
    follow(picked, this::load);
    refresh();
  }

  private void refresh() {
    Focus.keepDuring(head, this::listGames);
    load();
  }

  private void listGames() {
    Map<String, Message> names = new LinkedHashMap<>();
    games.all().forEach(game -> names.put(game.id(), game.name()));
    if (!names.containsKey(picked.getValue())) {
      picked.setValue(names.keySet().stream().findFirst().orElse(""));
    }
    head.getChildren().setAll(controls.inputs().searchableChoice(picked, names));
  }

  private void load() {
    games
        .find(picked.getValue())
        .ifPresentOrElse(
            game ->
                tasks.run(
                    () -> records.of(game.id()),
                    results -> {
                      if (game.id().equals(picked.getValue())) {
                        show(game, results);
                      }
                    }),
            () -> setBody(emptyState(LineIcon.GAMES, TEXTS.message("no-games"))));
  }

  private void show(Game game, GameResults all) {
    Mode mode =
        Optional.ofNullable(chosenModes.get(game.id()))
            .filter(game.info().modes()::contains)
            .or(
                () ->
                    all.setups().stream()
                        .findFirst()
                        .flatMap(last -> game.info().mode(last.mode())))
            .orElse(game.info().featuredMode());
    List<Setup> setups =
        mode.levels() > 0 ? List.of() : all.setups(mode).stream().limit(MAX_SETUPS).toList();
    Optional<Setup> setup = chosenSetup.filter(setups::contains);
    GameResults shown =
        setup.map(known -> all.sharingRecordsWith(mode, known)).orElse(all.in(mode));
    Property<Mode> modeChoice = new SimpleObjectProperty<>(mode);
    modeChoice.subscribe(
        (was, is) -> {
          chosenModes.put(game.id(), is);
          show(game, all);
        });
    LabelledForm filters =
        new LabelledForm(controls, 64)
            .line(
                TEXTS.message("mode"),
                controls.inputs().choice(modeChoice, game.info().modes(), game::name));
    if (setups.size() > 1) {
      filters.line(TEXTS.message("setup"), setupChoice(game, mode, all, setups, setup));
    }
    VBox summary = Layouts.styled(Layouts.column(Spacing.MEDIUM, filters), "panel");
    if (shown.results().isEmpty()) {
      setBody(summary, emptyState(LineIcon.TROPHY, TEXTS.message("none")));
      return;
    }
    Node[] totals =
        ModeStatistics.of(mode, shown).stream()
            .map(total -> controls.statTile(total.value(), total.name()))
            .toArray(Node[]::new);
    summary.getChildren().add(new ColumnGrid(148, totals.length, Spacing.SMALL, totals));
    if (mode.levels() == 0 && shown.results().size() > 1) {
      summary.getChildren().add(new ScoreChart(controls, mode, shown.results()).view());
    }
    List<GameResult> recent =
        shown.results().stream()
            .sorted(Comparator.comparing(GameResult::started).reversed())
            .toList();
    setBody(
        summary,
        new ColumnGrid(
            440,
            2,
            Spacing.MEDIUM,
            Layouts.column(Spacing.MEDIUM, bestLists(game, mode, shown)),
            Layouts.id(
                "recent",
                new ResultList(
                    controls, replays, game, mode, recent, false, TEXTS.message("recent")))));
  }

  /** The best of the game's own deals, and of each pack in which a level has been won. */
  private Node[] bestLists(Game game, Mode mode, GameResults shown) {
    List<Node> lists =
        new ArrayList<>(
            List.of(Layouts.id("best-results", best(game, mode, shown.withoutPacks()))));
    for (LevelSet set : LevelSet.allOf(games, game, mode)) {
      LevelProgress progress = set.progress(shown);
      if (set.pack().isPresent() && progress.levelsWon() > 0) {
        List<GameResult> best = bestByLevel(progress);
        lists.add(
            Layouts.id(
                "best-results-" + set.pack().get().id(),
                new ResultList(controls, replays, game, mode, best, true, set.name())));
      }
    }
    return lists.toArray(Node[]::new);
  }

  private static List<GameResult> bestByLevel(LevelProgress progress) {
    return IntStream.rangeClosed(1, progress.levels())
        .filter(progress::isWon)
        .mapToObj(progress::best)
        .flatMap(Optional::stream)
        .toList();
  }

  private Node best(Game game, Mode mode, GameResults shown) {
    if (mode.levels() == 0) {
      return new ResultList(
          controls, replays, game, mode, shown.ranked(mode), false, TEXTS.message("best-results"));
    }
    List<GameResult> byLevel = bestByLevel(shown.progress(mode));
    return new ResultList(controls, replays, game, mode, byLevel, true, TEXTS.message("levels"));
  }

  private Node setupChoice(
      Game game, Mode mode, GameResults all, List<Setup> setups, Optional<Setup> setup) {
    Property<Optional<Setup>> choice = new SimpleObjectProperty<>(setup);
    choice.subscribe(
        (was, is) -> {
          chosenSetup = is;
          show(game, all);
        });
    List<Optional<Setup>> choices =
        Stream.concat(Stream.of(Optional.<Setup>empty()), setups.stream().map(Optional::of))
            .toList();
    return controls
        .inputs()
        .choice(
            choice,
            choices,
            each ->
                each.map(known -> SetupLabels.options(game, mode, known))
                    .orElse(TEXTS.message("all")));
  }

  private void setBody(Node... content) {
    Focus.keepDuring(body, () -> body.getChildren().setAll(content));
  }
}
