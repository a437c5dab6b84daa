package parlour.host.shell.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import parlour.host.art.Themes;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.Records;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.focus.KeyboardScrolling;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** The games, each one click from being played. */
public final class LibraryScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(LibraryScreen.class);

  /** The room that the page's margins and its row of buttons take from a card's height. */
  private static final double VERTICAL_MARGINS = 112;

  private static final int COLUMNS = 3;

  private final Games games;
  private final Records records;
  private final Themes themes;
  private final DialogStack dialogs;
  private final UiAnimations animations;
  private final BiFunction<Game, Runnable, GameCard> newCard;
  private final ColumnGrid grid = new ColumnGrid(280, COLUMNS, Spacing.LARGE);
  private final Map<Game, GameCard> cards = new LinkedHashMap<>();
  private final Node empty = emptyState(LineIcon.GAMES, TEXTS.message("empty"));
  private final Runnable updateVisibleCards = FxThread.coalesced(this::updateVisibleCards);
  private boolean pluginsLoaded;
  private boolean traced = System.getProperty("parlour.trace") == null;

  public LibraryScreen(
      ControlFactory controls,
      Plugins plugins,
      BackgroundTasks tasks,
      Navigator navigator,
      ReplayActions replays,
      ShareCodeDialog shareCode,
      Games games,
      Records records,
      Themes themes,
      DialogStack dialogs,
      UiAnimations animations,
      BiFunction<Game, Runnable, GameCard> newCard) {
    super(controls);
    this.games = games;
    this.records = records;
    this.themes = themes;
    this.dialogs = dialogs;
    this.animations = animations;
    this.newCard = newCard;
    FlowPane more =
        Layouts.flow(
            Layouts.id(
                "more-games",
                controls.button(
                    LineIcon.DOWNLOAD,
                    TEXTS.message("more"),
                    () -> navigator.go(Route.Section.PLUGINS))),
            Layouts.id(
                "enter-code",
                controls.button(LineIcon.CODE, TEXTS.message("code"), shareCode::show)),
            controls.button(LineIcon.FOLDER, TEXTS.message("replay"), replays::chooseAndOpen));
    more.setAlignment(Pos.CENTER);
    Layouts.show(empty, false);
    column.setSpacing(Spacing.LARGE);
    column.setAlignment(Pos.CENTER);
    column.getChildren().addAll(empty, grid, more);
    scroller.setFitToHeight(true);
    scroller.vvalueProperty().addListener((value, was, is) -> updateVisibleCards.run());
    scroller.heightProperty().addListener((value, was, is) -> updateVisibleCards.run());
    grid.layoutBoundsProperty().addListener((value, was, is) -> updateVisibleCards.run());
    tasks.run(plugins::refresh, all -> onPluginsLoaded());
  }

  @Override
  public void shown() {
    watch(games::watch, this::listGames);
    watch(records::watch, () -> cards.values().forEach(GameCard::reload));
    watch(themes::watch, this::repaint);
    follow(controls.language(), this::repaint);
    cards.values().forEach(GameCard::reload);
    listGames();
  }

  private void onPluginsLoaded() {
    listGames();
    pluginsLoaded = true;
    Layouts.show(empty, cards.isEmpty());
  }

  private void repaint() {
    cards.values().forEach(GameCard::repaint);
  }

  private void listGames() {
    List<Game> all = games.all();
    boolean wasEmpty = cards.isEmpty();
    Set<String> known = cards.keySet().stream().map(Game::id).collect(Collectors.toSet());
    cards.keySet().retainAll(all);
    List<GameCard> wanted = new ArrayList<>();
    for (Game game : all) {
      GameCard card = cards.computeIfAbsent(game, this::card);
      wanted.add(card);
      if (pluginsLoaded && !known.contains(game.id())) {
        animations.enter(card, 120, 0);
        FxThread.later(50, () -> KeyboardScrolling.reveal(card));
      }
    }
    if (!grid.getChildren().equals(wanted)) {
      Focus.keepDuring(grid, () -> arrange(wanted));
    }
    if (!pluginsLoaded || wasEmpty) {
      focusFirstGame();
    }
    Layouts.show(empty, pluginsLoaded && all.isEmpty());
    updateVisibleCards.run();
  }

  /** Adds and removes only what changed, so that the other cards keep the focus and their skins. */
  private void arrange(List<GameCard> wanted) {
    List<Node> shown = grid.getChildren();
    shown.retainAll(wanted);
    for (int place = 0; place < wanted.size(); place++) {
      if (shown.indexOf(wanted.get(place)) != place) {
        shown.remove(wanted.get(place));
        shown.add(place, wanted.get(place));
      }
    }
    if (!pluginsLoaded) {
      // The first row will be in view, so its pictures need not wait for the window to open.
      wanted.stream().limit(COLUMNS).forEach(card -> card.setInView(true));
    }
  }

  private void focusFirstGame() {
    if (grid.getScene() != null && !dialogs.showing().get()) {
      Focus.first(grid);
    }
  }

  private GameCard card(Game game) {
    GameCard card = newCard.apply(game, updateVisibleCards);
    card.prefHeightProperty()
        .bind(
            Bindings.max(
                300, Bindings.min(552, scroller.heightProperty().subtract(VERTICAL_MARGINS))));
    return card;
  }

  /** Tells each card whether it is in view. The next row is built too, for Tab to reach. */
  private void updateVisibleCards() {
    if (scroller.getScene() == null || scroller.getHeight() == 0) {
      return;
    }
    scroller.getScene().getRoot().applyCss();
    scroller.getScene().getRoot().layout();
    boolean allPainted = true;
    boolean overflows = false;
    for (GameCard card : cards.values()) {
      Bounds box = scroller.sceneToLocal(card.localToScene(card.getLayoutBounds()));
      double distance = Math.max(-box.getMaxY(), box.getMinY() - scroller.getHeight());
      if (distance < box.getHeight()) {
        card.ensureBuilt();
      }
      card.setInView(distance < 0);
      allPainted &= distance >= 0 || card.isPainted();
      overflows |= distance >= 0;
    }
    if (!traced && allPainted && (pluginsLoaded || overflows)) {
      traced = true;
      RenderPulses.afterNext(
          scroller.getScene(), () -> System.err.println("parlour: library painted"));
    }
  }
}
