package parlour.host.shell.library;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.Preview;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealtLevel;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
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
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.NextGame;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.newgame.NewGameDialog;
import parlour.host.shell.pages.PictureCard;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/** An installed game in the library: its board, its modes, and one button that plays on. */
public final class GameCard extends PictureCard {
  private static final MessageBundle TEXTS = MessageBundle.beside(GameCard.class);
  private static final double CONTROLS_HEIGHT = 160;

  private record CardData(
      Scene scene, NextGame next, boolean played, Optional<Long> best, int stars) {}

  private final Games games;
  private final Playthroughs playthroughs;
  private final Records records;
  private final ControlFactory controls;
  private final BackgroundTasks tasks;
  private final Navigator navigator;
  private final NewGameDialog newGame;
  private final RulesDialog rules;
  private final Game game;
  private final Label progress = ControlFactory.blankLabel("progress", "caption", "muted");
  private final Label record = ControlFactory.blankLabel("badge");
  private final Button play = Layouts.styled(new Button(), "primary", "solid", "wide");
  private final Property<Optional<String>> linkedPack =
      new SimpleObjectProperty<>(Optional.empty());
  private Optional<Setup> lastSetup = Optional.empty();
  private List<String> packIds = List.of();
  private boolean stale = true;

  public GameCard(
      PictureFactory pictures,
      Games games,
      Playthroughs playthroughs,
      Records records,
      ControlFactory controls,
      BackgroundTasks tasks,
      Navigator navigator,
      NewGameDialog newGame,
      RulesDialog rules,
      Game game) {
    super(pictures, CONTROLS_HEIGHT);
    this.games = games;
    this.playthroughs = playthroughs;
    this.records = records;
    this.controls = controls;
    this.tasks = tasks;
    this.navigator = navigator;
    this.newGame = newGame;
    this.rules = rules;
    this.game = game;
    setId("game-" + game.id());
  }

  /** Reads the saved game again, now or when next in view. */
  void reload() {
    stale = true;
    viewChanged();
  }

  /** Reloads if the game has gained or lost a pack. */
  void packsChanged() {
    List<String> now = games.packs(game.id()).stream().map(LevelPack::id).toList();
    if (!now.equals(packIds)) {
      packIds = now;
      reload();
    }
  }

  /** Gives the focus to the Play button. */
  @Override
  public void requestFocus() {
    ensureBuilt();
    applyCss();
    play.requestFocus();
  }

  @Override
  protected void viewChanged() {
    if (isInView() && stale) {
      stale = false;
      tasks.run(this::read, this::show, this::showFailure);
    } else {
      repaint();
    }
  }

  @Override
  protected void build() {
    Label name = controls.label(game.name(), "title");
    Layouts.growing(name);
    HBox.setHgrow(name, Priority.SOMETIMES);
    progress.setPrefWidth(0);
    progress.setAlignment(Pos.CENTER_RIGHT);
    record.setMinWidth(USE_PREF_SIZE);
    Layouts.show(record, false);
    Label about =
        controls.paragraph(game.texts().find("about").orElse(Message.plain("")), "muted", "about");
    play.setOnAction(event -> play());
    Layouts.growing(Layouts.id("play-" + game.id(), play)).setGraphic(LineIcon.PLAY.node());
    VBox.setVgrow(play, Priority.NEVER);
    setPlayText(TEXTS.message("play"));
    HBox buttons =
        Layouts.row(
            Spacing.TINY,
            play,
            button("new", LineIcon.PLUS, () -> newGame.show(game, lastSetup)),
            ifRoomy(button("daily", LineIcon.CALENDAR, this::playDaily)),
            button("rules", LineIcon.RULES, () -> rules.show(game, game.info().modes())));
    setContent(
        this::play,
        Layouts.column(
            0,
            Layouts.row(Spacing.TINY, name, ifRoomy(Layouts.growing(progress)), record),
            ifRoomy(about)),
        new ModeLinks(controls, navigator, game, linkedPack),
        buttons);
  }

  private CardData read() {
    Preview preview = playthroughs.preview(game);
    GameResults results = records.of(game.id());
    NextGame next = NextGame.of(games, game, preview.saved(), playthroughs, results);
    // A finished board is often empty, and says little.
    Scene scene =
        next.resumed()
            .map(PositionView::scene)
            .orElseGet(
                () -> preview.saved().isEmpty() ? preview.scene() : Preview.sample(game).scene());
    boolean campaign = next.mode().levels() > 0;
    Optional<Long> best =
        campaign
            ? Optional.empty()
            : results
                .sharingRecordsWith(next.mode(), next.setup())
                .best(next.mode())
                .map(GameResult::value)
                .filter(value -> value != 0);
    return new CardData(
        scene,
        next,
        preview.saved().isPresent(),
        best,
        campaign ? results.progress(next.mode()).totalStars() : 0);
  }

  private void show(CardData data) {
    NextGame next = data.next;
    lastSetup = Optional.of(next.setup()).filter(any -> data.played);
    Optional<Deal> packDeal =
        next.packDeal()
            .or(() -> next.resumed().map(PositionView::deal))
            .filter(deal -> deal.packLevel().isPresent());
    linkedPack.setValue(
        packDeal
            .flatMap(Deal::packLevel)
            .map(DealtLevel::pack)
            .or(() -> games.packs(game.id()).stream().map(LevelPack::id).findFirst())
            .filter(any -> !games.packs(game.id()).isEmpty()));
    boolean daily = next.resumed().flatMap(view -> view.deal().daily()).isPresent();
    controls.withText(
        progress,
        !data.played
            ? Message.plain("")
            : daily
                ? KeyCommand.DAILY.title()
                : packDeal
                    .map(deal -> SetupLabels.name(game, deal))
                    .orElseGet(() -> SetupLabels.name(game, next.setup())));
    Layouts.show(record, data.stars > 0 || data.best.isPresent());
    if (data.stars > 0) {
      showRecord(StarRating.icon(16), Formats.number(data.stars), "stars");
    }
    data.best.ifPresent(
        best -> showRecord(LineIcon.TROPHY.node(16), Formats.result(next.mode(), best), "best"));
    if (next.resumed().isPresent()) {
      setPlayText(TEXTS.message("continue"));
    } else if (packDeal.isPresent()) {
      setPlayText(SetupLabels.level(packDeal.get().level(next.mode()).orElseThrow()));
    } else if (next.mode().levels() > 0 && next.setup().level() > 1) {
      setPlayText(SetupLabels.level(next.setup().level()));
    } else {
      setPlayText(TEXTS.message("play"));
    }
    showScene(game, data::scene);
  }

  private void showRecord(Node icon, String value, String key) {
    record.setGraphic(icon);
    record.setText(value);
    controls.withAccessibleName(record, TEXTS.message(key, value));
  }

  private void showFailure(Notice notice) {
    controls.withTooltip(controls.withText(progress, notice.message()), notice.message());
    showScene(game, () -> new Scene(1, 1, List.of()));
  }

  private void setPlayText(Message words) {
    controls.withAccessibleName(
        controls.withText(play, words), SetupLabels.joined(game.name(), words));
  }

  private void play() {
    navigator.go(new Route.PlayNext(game.id(), Optional.empty()));
  }

  private void playDaily() {
    navigator.go(new Route.DailyDeal(game.id(), LocalDate.now(ZoneId.systemDefault())));
  }

  private Button button(String key, LineIcon icon, Runnable action) {
    Button button = controls.iconButton(icon, TEXTS.message(key), action);
    controls.withAccessibleName(button, SetupLabels.joined(game.name(), TEXTS.message(key)));
    return Layouts.id(key + "-" + game.id(), button);
  }
}
