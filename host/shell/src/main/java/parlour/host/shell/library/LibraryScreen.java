package parlour.host.shell.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.focus.KeyboardScrolling;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.navigation.RouteResolver;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.tasks.BackgroundTasks;

/** The games, each one click from being played. */
public final class LibraryScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(LibraryScreen.class);

  /** The room that the page's margins and its row of buttons take from a card's height. */
  private static final double VERTICAL_MARGINS = 112;

  private static final int COLUMNS = 3;

  private final ColumnGrid grid = new ColumnGrid(280, COLUMNS, Spacing.LARGE);
  private final Map<Game, GameCard> cards = new LinkedHashMap<>();
  private final Node empty = emptyState(LineIcon.GAMES, TEXTS.message("empty"));
  private final Runnable updateVisibleCards =
      BackgroundTasks.coalescedOnFxThread(this::updateVisibleCards);
  private boolean pluginsLoaded;
  private boolean traced = System.getProperty("parlour.trace") == null;

  public LibraryScreen(Shell shell) {
    super(shell);
    FlowPane more =
        Layouts.flow(
            Layouts.id(
                "more-games",
                kit.button(
                    LineIcon.DOWNLOAD,
                    TEXTS.message("more"),
                    () -> shell.navigator().go(Route.Section.PLUGINS))),
            Layouts.id(
                "enter-code",
                kit.button(
                    LineIcon.CODE, TEXTS.message("code"), () -> ShareCodeDialog.show(shell))),
            kit.button(LineIcon.FOLDER, TEXTS.message("replay"), this::openReplay));
    more.setAlignment(Pos.CENTER);
    Layouts.show(empty, false);
    column.setSpacing(Spacing.LARGE);
    column.setAlignment(Pos.CENTER);
    column.getChildren().addAll(empty, grid, more);
    scroller.setFitToHeight(true);
    scroller.vvalueProperty().addListener((value, was, is) -> updateVisibleCards.run());
    scroller.heightProperty().addListener((value, was, is) -> updateVisibleCards.run());
    grid.layoutBoundsProperty().addListener((value, was, is) -> updateVisibleCards.run());
    shell.errands().run(shell.services().plugins()::refresh, plugins -> onPluginsLoaded());
  }

  @Override
  public void shown() {
    watch(shell.services().games()::watch, this::listGames);
    watch(shell.services().records()::watch, () -> cards.values().forEach(GameCard::reload));
    watch(shell.services().themes()::watch, this::repaint);
    follow(kit.language(), this::repaint);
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
    List<Game> games = shell.services().games().all();
    boolean wasEmpty = cards.isEmpty();
    Set<String> known = cards.keySet().stream().map(Game::id).collect(Collectors.toSet());
    cards.keySet().retainAll(games);
    List<GameCard> wanted = new ArrayList<>();
    for (Game game : games) {
      GameCard card = cards.computeIfAbsent(game, this::card);
      wanted.add(card);
      if (pluginsLoaded && !known.contains(game.id())) {
        shell.motion().enter(card, 120, 0);
        BackgroundTasks.later(50, () -> KeyboardScrolling.reveal(card));
      }
    }
    if (!grid.getChildren().equals(wanted)) {
      Focus.keepDuring(grid, () -> arrange(wanted));
    }
    if (!pluginsLoaded || wasEmpty) {
      focusFirstGame();
    }
    Layouts.show(empty, pluginsLoaded && games.isEmpty());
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
    if (grid.getScene() != null && !shell.cards().showing().get()) {
      Focus.first(grid);
    }
  }

  private GameCard card(Game game) {
    GameCard card = new GameCard(shell, game, updateVisibleCards);
    card.prefHeightProperty()
        .bind(
            Bindings.max(
                300, Bindings.min(552, scroller.heightProperty().subtract(VERTICAL_MARGINS))));
    return card;
  }

  /** Tells each card whether it is in view. The next row is furnished too, for Tab to reach. */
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

  private void openReplay() {
    new FileChoosers(shell)
        .replay()
        .ifPresent(file -> shell.go(() -> RouteResolver.replay(shell.services(), file)));
  }
}
