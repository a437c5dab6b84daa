package parlour.host.shell.library;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.Preview;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.newgame.NewGameDialog;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * A game in the library. It is an empty box until it nears the window, and fetches its picture only
 * once it is in view, so that fifty games cost no more than six.
 */
public final class GameCard extends StackPane {
  private static final MessageBundle TEXTS = MessageBundle.beside(GameCard.class);

  /** In a narrower card the main button needs all its room for its words. */
  private static final double MIN_WIDTH_FOR_ICON = 305;

  private final Playthroughs playthroughs;
  private final Records records;
  private final ControlFactory controls;
  private final BackgroundTasks tasks;
  private final Navigator navigator;
  private final PictureFactory pictures;
  private final NewGameDialog newGame;
  private final RulesDialog rules;
  private final Game game;
  private final AsyncImagePane picture;
  private final Runnable onPainted;
  private @Nullable CardControls built;
  private @Nullable Preview preview;
  private boolean inView;
  private boolean stale = true;
  private boolean failed;

  private record CardControls(Label progress, Label best, Button play) {}

  private record CardData(Preview preview, Optional<GameResult> best) {}

  public GameCard(
      Playthroughs playthroughs,
      Records records,
      ControlFactory controls,
      BackgroundTasks tasks,
      Navigator navigator,
      PictureFactory pictures,
      NewGameDialog newGame,
      RulesDialog rules,
      Game game,
      Runnable onPainted) {
    this.playthroughs = playthroughs;
    this.records = records;
    this.controls = controls;
    this.tasks = tasks;
    this.navigator = navigator;
    this.pictures = pictures;
    this.newGame = newGame;
    this.rules = rules;

    this.game = game;
    this.onPainted = onPainted;
    picture = pictures.pane();
    picture.painted().addListener((painted, was, is) -> onPainted.run());
    setId("game-" + game.id());
  }

  boolean isPainted() {
    return failed || picture.painted().get();
  }

  /** Makes the card's controls, if it has none yet. */
  CardControls ensureBuilt() {
    if (built == null) {
      built = build();
    }
    return built;
  }

  void setInView(boolean now) {
    boolean changed = now != inView;
    inView = now;
    if (now) {
      ensureBuilt();
    }
    if (now && stale) {
      load();
    } else if (changed) {
      repaint();
    }
  }

  /** Reads the saved game again, now or when next in view. */
  void reload() {
    stale = true;
    setInView(inView);
  }

  /** Paints the same board in the theme and language now in force. */
  void repaint() {
    Preview known = preview;
    if (!inView || known == null) {
      picture.clear();
      return;
    }

    picture.paint(pictures.scene(game, known::scene));
  }

  private void load() {
    stale = false;
    tasks.run(this::readData, this::show, this::fail);
  }

  private CardData readData() {
    Preview latest = playthroughs.preview(game);
    GameResults results = records.of(game.id());
    Mode mode = latest.saved().map(PositionView::mode).orElse(game.info().modes().get(0));
    Setup setup = latest.saved().map(view -> view.deal().setup()).orElse(mode.defaults());
    return new CardData(latest, (mode.levels() > 0 ? results : results.in(setup)).best(mode));
  }

  private void show(CardData data) {
    CardControls shown = ensureBuilt();

    Optional<PositionView> saved = data.preview.saved();
    preview = data.preview;
    failed = false;
    shown.progress.setVisible(saved.isPresent());
    saved.ifPresent(
        view ->
            controls.withText(
                shown.progress,
                view.deal().daily().isPresent()
                    ? KeyCommand.DAILY.title()
                    : SetupLabels.name(game, view.deal().setup())));
    Optional<Long> best = data.best.map(GameResult::value).filter(value -> value != 0);
    Layouts.show(shown.best, best.isPresent());
    best.map(Formats::number)
        .ifPresent(
            value ->
                controls.withAccessibleName(
                    controls.withText(shown.best, Message.plain(value)),
                    TEXTS.message("best", value)));
    label(shown.play, saved.map(GameCard::buttonTextKey).orElse("play"));
    repaint();
  }

  private void fail(Notice notice) {
    failed = true;
    Layouts.show(controls.withText(ensureBuilt().progress, notice.message()), true);
    onPainted.run();
  }

  private void label(Button play, String key) {
    Message words = TEXTS.message(key);
    controls.withAccessibleName(
        controls.withText(play, words), SetupLabels.joined(game.name(), words));
  }

  private void play() {
    Optional<PositionView> over =
        Optional.ofNullable(preview).flatMap(Preview::saved).filter(GameCard::isOver);
    navigator.go(
        over.map(this::nextGame).orElse(new Route.ContinueGame(game.id(), Optional.empty())));
  }

  /** After a finished game comes the next level if it was won, or else another like it. */
  private Route nextGame(PositionView over) {
    Setup setup = over.deal().setup();
    if (opensNextLevel(over)) {
      setup = setup.with(Mode.LEVEL, setup.level() + 1);
    }
    return new Route.NewGame(Deals.validate(game, DealRequest.of(setup)));
  }

  private static String buttonTextKey(PositionView saved) {
    if (!isOver(saved)) {
      return "continue";
    }
    return opensNextLevel(saved) ? "next-level" : "again";
  }

  private static boolean opensNextLevel(PositionView view) {
    return view.standing().status() == Status.WON
        && view.deal().daily().isEmpty()
        && view.mode().levels() > 0
        && view.deal().setup().level() < view.mode().levels();
  }

  private static boolean isOver(PositionView view) {
    return !view.isPlaying() && view.moves().isEmpty();
  }

  private CardControls build() {

    Label progress = controls.label(Message.plain(""), "progress", "caption", "muted");
    Label best = controls.badge(LineIcon.TROPHY, Message.plain(""));

    Layouts.show(best, false);
    StackPane pictureFrame =
        Layouts.growing(Layouts.styled(new StackPane(picture), "picture-frame"));
    pictureFrame.setOnMouseClicked(event -> play());

    Label name = controls.label(game.name(), "title");
    name.setMinWidth(0);
    progress.setPrefWidth(0);
    progress.setAlignment(Pos.CENTER_RIGHT);
    Label about =
        Layouts.styled(
            controls.paragraph(game.texts().find("about").orElse(Message.plain(""))), "muted");
    about.setMinHeight(46);
    about.setPrefHeight(46);
    about.setAlignment(Pos.TOP_LEFT);

    Button play =
        Layouts.growing(
            controls.button(
                LineIcon.PLAY, TEXTS.message("play"), this::play, "primary", "solid", "wide"));
    play.contentDisplayProperty()
        .bind(
            Bindings.when(widthProperty().lessThan(MIN_WIDTH_FOR_ICON))
                .then(ContentDisplay.TEXT_ONLY)
                .otherwise(ContentDisplay.LEFT));
    label(Layouts.id("play-" + game.id(), play), "play");
    HBox buttons =
        Layouts.row(
            Spacing.SMALL,
            play,
            button(
                "new",
                LineIcon.PLUS,
                () ->
                    newGame.show(
                        game,
                        Optional.ofNullable(preview)
                            .flatMap(Preview::saved)
                            .map(view -> view.deal().setup()))),
            button(
                "daily",
                LineIcon.CALENDAR,
                () ->
                    navigator.go(
                        new Route.DailyDeal(game.id(), LocalDate.now(ZoneId.systemDefault())))),
            button("rules", LineIcon.RULES, () -> rules.show(game, game.info().modes())));
    HBox title = Layouts.row(Spacing.SMALL, name, Layouts.growing(progress), best);

    VBox panel =
        Layouts.column(Spacing.SMALL, pictureFrame, Layouts.column(0, title, about), buttons);
    getChildren().add(Layouts.styled(panel, "panel", "lifting"));
    return new CardControls(progress, best, play);
  }

  private Button button(String key, LineIcon icon, Runnable action) {
    Button button = controls.iconButton(icon, TEXTS.message(key), action);
    controls.withAccessibleName(button, SetupLabels.joined(game.name(), TEXTS.message(key)));
    return Layouts.id(key + "-" + game.id(), button);
  }
}
