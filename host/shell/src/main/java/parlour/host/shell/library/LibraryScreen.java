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
import parlour.host.core.game.Game;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Choosers;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Page;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Requests;
import parlour.host.shell.frame.Scrolling;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** The games, each one click from being played. */
public final class LibraryScreen extends Page {
  private static final Phrasebook TEXTS = Phrasebook.beside(LibraryScreen.class);

  /** The room that the page's margins and its row of buttons take from a card's height. */
  private static final double AROUND_CARDS = 112;

  private static final int COLUMNS = 3;

  private final Grid grid = new Grid(280, COLUMNS, Space.LARGE);
  private final Map<Game, GameCard> cards = new LinkedHashMap<>();
  private final Node empty = nothingYet(Icon.GAMES, TEXTS.message("empty"));
  private final Runnable lookAround = Errands.onWindow(this::lookAround);
  private boolean settled;
  private boolean traced = System.getProperty("parlour.trace") == null;

  public LibraryScreen(Shell shell) {
    super(shell);
    FlowPane more =
        Layout.flow(
            Layout.id(
                "more-games",
                kit.button(
                    Icon.DOWNLOAD,
                    TEXTS.message("more"),
                    () -> shell.navigator().go(Place.Section.PLUGINS))),
            Layout.id(
                "enter-code",
                kit.button(Icon.CODE, TEXTS.message("code"), () -> CodeCard.show(shell))),
            kit.button(Icon.FOLDER, TEXTS.message("replay"), this::openReplay));
    more.setAlignment(Pos.CENTER);
    Layout.show(empty, false);
    column.setSpacing(Space.LARGE);
    column.setAlignment(Pos.CENTER);
    column.getChildren().addAll(empty, grid, more);
    scroller.setFitToHeight(true);
    scroller.vvalueProperty().addListener((value, was, is) -> lookAround.run());
    scroller.heightProperty().addListener((value, was, is) -> lookAround.run());
    grid.layoutBoundsProperty().addListener((value, was, is) -> lookAround.run());
    shell.errands().run(shell.services().plugins()::settle, plugins -> settle());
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

  private void settle() {
    listGames();
    settled = true;
    Layout.show(empty, cards.isEmpty());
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
      if (settled && !known.contains(game.id())) {
        shell.motion().enter(card, 120, 0);
        Errands.later(50, () -> Scrolling.reveal(card));
      }
    }
    if (!grid.getChildren().equals(wanted)) {
      Focus.keeping(grid, () -> arrange(wanted));
    }
    if (!settled || wasEmpty) {
      focusFirstGame();
    }
    Layout.show(empty, settled && games.isEmpty());
    lookAround.run();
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
    if (!settled) {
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
    GameCard card = new GameCard(shell, game, lookAround);
    card.prefHeightProperty()
        .bind(
            Bindings.max(300, Bindings.min(552, scroller.heightProperty().subtract(AROUND_CARDS))));
    return card;
  }

  /** Tells each card whether it is in view. The next row is furnished too, for Tab to reach. */
  private void lookAround() {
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
        card.furnish();
      }
      card.setInView(distance < 0);
      allPainted &= distance >= 0 || card.isPainted();
      overflows |= distance >= 0;
    }
    if (!traced && allPainted && (settled || overflows)) {
      traced = true;
      Pulses.afterNext(scroller.getScene(), () -> System.err.println("parlour: library painted"));
    }
  }

  private void openReplay() {
    new Choosers(shell)
        .replay()
        .ifPresent(file -> shell.go(() -> Requests.replay(shell.services(), file)));
  }
}
