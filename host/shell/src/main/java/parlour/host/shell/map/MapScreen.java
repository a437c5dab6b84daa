package parlour.host.shell.map;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.host.art.Theme;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Registration;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.runtime.LevelPack;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.LevelSet;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/**
 * The map of a mode's levels or a pack's, under a bar with the player's total and the way to the
 * next level.
 */
public final class MapScreen implements AppScreen {
  private static final MessageBundle TEXTS = MessageBundle.beside(MapScreen.class);

  private final Route.LevelMap route;
  private final Games games;
  private final Playthroughs playthroughs;
  private final Records records;
  private final ControlFactory controls;
  private final BackgroundTasks tasks;
  private final PictureFactory pictures;
  private final Navigator navigator;
  private final Toasts toasts;
  private final ObservableValue<Theme> theme;
  private final LevelSetChooser chooser;
  private final BorderPane view = new BorderPane();
  private final HBox bar = Layouts.row(Spacing.MEDIUM);
  private final VBox rows = Layouts.styled(Layouts.column(Spacing.SMALL, bar), "panel", "snug");
  private final Button back;
  private Subscription subscriptions = Subscription.EMPTY;
  private Map<Integer, Optional<Look>> novelties = Map.of();
  private @Nullable LevelSet scanned;
  private @Nullable MapPane map;

  /**
   * {@code tasks} and {@code pictures} should be serial, so that previews never crowd the
   * processor.
   */
  public MapScreen(
      Route.LevelMap route,
      Games games,
      Playthroughs playthroughs,
      Records records,
      ControlFactory controls,
      BackgroundTasks tasks,
      PictureFactory pictures,
      Navigator navigator,
      Toasts toasts,
      ObservableValue<Theme> theme,
      LevelSetChooser chooser) {
    this.chooser = chooser;
    this.route = route;
    this.games = games;
    this.playthroughs = playthroughs;
    this.records = records;
    this.controls = controls;
    this.tasks = tasks;
    this.pictures = pictures;
    this.navigator = navigator;
    this.toasts = toasts;
    this.theme = theme;
    back =
        Layouts.id(
            "back",
            controls.iconButton(LineIcon.BACK, KeyCommand.BACK.title(), navigator::back, "quiet"));
    bar.getChildren().add(back);
    StackPane top =
        Layouts.styled(
            new StackPane(Layouts.styled(new StackPane(rows), "page")), "top-bar", "map-bar");
    top.setViewOrder(-1);
    view.setTop(top);
    view.getStylesheets()
        .add(Objects.requireNonNull(MapScreen.class.getResource("map.css")).toExternalForm());
  }

  @Override
  public Region view() {
    return view;
  }

  @Override
  public Optional<String> game() {
    return Optional.of(route.game());
  }

  @Override
  public void shown() {
    Registration gameChanges = games.watch(FxThread.coalesced(this::load));
    subscriptions = theme.subscribe((was, is) -> load()).and(gameChanges::close);
    load();
  }

  @Override
  public void hidden() {
    subscriptions.unsubscribe();
    if (map != null) {
      map.clear();
    }
  }

  private void load() {
    tasks.run(
        this::read,
        this::show,
        failure -> {
          toasts.warn(failure);
          navigator.leave(this);
        });
  }

  private Campaign read() {
    Game game = games.require(route.game());
    Mode mode =
        route
            .mode()
            .map(id -> game.info().mode(id).orElseThrow(() -> TEXTS.error("gone", game.name())))
            .orElseGet(() -> Deals.packMode(game));
    List<LevelSet> sets = LevelSet.allOf(games, game, mode);
    LevelSet levels =
        sets.stream()
            .filter(set -> set.pack().map(LevelPack::id).equals(route.pack()))
            .findFirst()
            .or(() -> sets.stream().findFirst())
            .orElseThrow(() -> TEXTS.error("gone", game.name()));
    return Campaign.of(levels, records.of(game.id()), playthroughs.peek(game, mode));
  }

  private void show(Campaign campaign) {
    if (view.getScene() == null) {
      return;
    }
    MapScenery scenery = new MapScenery(campaign, controls, pictures.serial());
    if (map != null) {
      map.clear();
    }
    map = new MapPane(campaign, scenery, level -> tile(campaign, level));
    view.setCenter(map);
    showBar(campaign, scenery);
    if (!campaign.levels().equals(scanned)) {
      scanned = campaign.levels();
      novelties = Map.of();
      tasks.serial().run(campaign::novelties, this::showNovelties, failure -> {});
    }
  }

  private void showBar(Campaign campaign, MapScenery scenery) {
    int level = campaign.current();
    int won = campaign.progress().levelsWon();
    ProgressBar progress =
        Layouts.growing(new ProgressBar(won / (double) campaign.progress().playable()));
    progress.setMaxWidth(320);
    VBox names =
        Layouts.column(
            -2,
            Layouts.id("map-name", controls.label(campaign.levels().name(), "heading")),
            Layouts.id("map-credit", controls.label(credit(campaign), "caption", "muted")));
    names.setAlignment(Pos.CENTER_LEFT);
    VBox distance =
        Layouts.column(
            2,
            Layouts.id(
                "levels-won",
                controls.label(
                    TEXTS.message(
                        campaign.progress().playable() == 1 ? "progress.single" : "progress",
                        Formats.number(won),
                        Formats.number(campaign.progress().playable())),
                    "caption",
                    "muted")),
            progress);
    VBox.setVgrow(progress, Priority.NEVER);
    distance.setAlignment(Pos.CENTER);
    Button play =
        Layouts.id(
            "play-next",
            controls.button(
                LineIcon.PLAY,
                SetupLabels.level(level),
                () -> navigator.go(campaign.route(level)),
                "primary",
                "solid"));
    bar.getChildren()
        .setAll(
            back,
            names,
            Layouts.growing(distance),
            Layouts.id("total-stars", scenery.total()),
            play);
    rows.getChildren().remove(1, rows.getChildren().size());
    chooser
        .addButton(campaign.levels())
        .ifPresent(add -> bar.getChildren().add(bar.getChildren().indexOf(play), add));
    List<LevelSet> sets = LevelSet.allOf(games, campaign.game(), campaign.mode());
    if (sets.stream().anyMatch(set -> set.pack().isPresent())) {
      HBox row = Layouts.row(Spacing.SMALL, chooser.chips(campaign.levels(), sets));
      if (campaign.levels().pack().isPresent() && campaign.sections().size() > 1) {
        row.getChildren().add(levelField(campaign.size()));
      }
      rows.getChildren().add(row);
    }
    play.requestFocus();
  }

  private static Message credit(Campaign campaign) {
    Message game = campaign.game().name();
    return campaign
        .levels()
        .pack()
        .map(pack -> pack.pack().author())
        .filter(author -> !author.isBlank())
        .map(author -> SetupLabels.joined(game, TEXTS.message("by", author)))
        .orElse(game);
  }

  /** A field that scrolls to the level whose number is typed in it. */
  private TextField levelField(int size) {
    TextField field = Layouts.id("go-to-level", controls.field(TEXTS.message("go-to")));
    field.setPrefColumnCount(7);
    field.setMinWidth(Region.USE_PREF_SIZE);
    field.setOnAction(
        event -> {
          String digits = TypedText.normalise(field.getText()).replaceAll("[\\s,]", "");
          if (digits.matches("\\d{1,9}")) {
            Objects.requireNonNull(map)
                .reveal(Math.max(1, Math.min(size, Integer.parseInt(digits))));
          }
          field.clear();
        });
    return field;
  }

  private void showNovelties(Map<Integer, Optional<Look>> found) {
    novelties = found;
    Objects.requireNonNull(map).forEachTile(this::markIfNew);
  }

  private void markIfNew(int level, LevelTile tile) {
    Optional.ofNullable(novelties.get(level)).ifPresent(tile::markNew);
  }

  private LevelTile tile(Campaign campaign, int level) {
    LevelTile tile = new LevelTile(campaign, level, controls, pictures);
    markIfNew(level, tile);
    tile.load(tasks);
    tile.setOnAction(
        event -> {
          if (campaign.problem(level).isPresent()) {
            toasts.warn(new Notice(campaign.problem(level).orElseThrow(), ""));
          } else if (campaign.isOpen(level)) {
            navigator.go(campaign.route(level));
          } else {
            toasts.offer(
                TEXTS.message("win-first", level - 1),
                SetupLabels.level(campaign.current()),
                () -> navigator.go(campaign.route(campaign.current())));
          }
        });
    return tile;
  }
}
