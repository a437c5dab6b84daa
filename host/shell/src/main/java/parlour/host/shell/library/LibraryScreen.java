package parlour.host.shell.library;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.Node;
import parlour.host.art.Themes;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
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
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.pages.ViewportTracker;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/**
 * The games, those played last first, each one click from being played; and under them, more to
 * get.
 */
public final class LibraryScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(LibraryScreen.class);
  private static final double MIN_CARD_WIDTH = 180;
  private static final double COMPACT_CARD_HEIGHT = 332;

  /** The room that a single row of cards leaves for the page's margins and for what follows it. */
  private static final double BELOW_ONE_ROW = 176;

  private final Games games;
  private final Playthroughs playthroughs;
  private final Records records;
  private final Themes themes;
  private final BackgroundTasks tasks;
  private final DialogStack dialogs;
  private final UiAnimations animations;
  private final Function<Game, GameCard> newCard;
  private final MoreGames moreGames;
  private final ColumnGrid grid = new ColumnGrid(MIN_CARD_WIDTH, 3, Spacing.MEDIUM);
  private final Map<Game, GameCard> cards = new LinkedHashMap<>();
  private final Node empty = emptyState(LineIcon.GAMES, TEXTS.message("empty"));
  private boolean pluginsLoaded;
  private boolean painted;

  /** {@code tasks} must be serial, so that lists of games arrive in order. */
  public LibraryScreen(
      ControlFactory controls,
      Runnable loadPlugins,
      Games games,
      Playthroughs playthroughs,
      Records records,
      Themes themes,
      BackgroundTasks tasks,
      DialogStack dialogs,
      UiAnimations animations,
      Function<Game, GameCard> newCard,
      MoreGames moreGames) {
    super(controls);
    this.games = games;
    this.playthroughs = playthroughs;
    this.records = records;
    this.themes = themes;
    this.tasks = tasks;
    this.dialogs = dialogs;
    this.animations = animations;
    this.newCard = newCard;
    this.moreGames = moreGames;
    Layouts.show(empty, false);
    column.getChildren().addAll(empty, grid, moreGames);
    new ViewportTracker(scroller, grid, moreGames.grid()).setAfterUpdate(this::checkPainted);
    scroller.heightProperty().subscribe((was, is) -> sizeCards());
    tasks
        .serial()
        .run(
            () -> {
              loadPlugins.run();
              return true;
            },
            done ->
                tasks.run(
                    this::gamesInOrder,
                    all -> {
                      show(all);
                      pluginsLoaded = true;
                      Layouts.show(empty, all.isEmpty());
                      checkPainted();
                    }));
  }

  @Override
  public void shown() {
    watch(games::watch, this::listGames);
    watch(records::watch, () -> cards.values().forEach(GameCard::reload));
    watch(games::watch, () -> cards.values().forEach(GameCard::packsChanged));
    watch(themes::watch, this::repaint);
    follow(controls.language(), this::repaint);
    cards.values().forEach(GameCard::reload);
    moreGames.repaint();
    listGames();
  }

  private void repaint() {
    cards.values().forEach(GameCard::repaint);
    moreGames.repaint();
  }

  private void listGames() {
    tasks.run(this::gamesInOrder, this::show);
    if (painted) {
      moreGames.load();
    }
  }

  private List<Game> gamesInOrder() {
    Map<Game, Instant> played = new LinkedHashMap<>();
    games
        .all()
        .forEach(game -> played.put(game, playthroughs.lastPlayed(game.id()).orElse(Instant.MIN)));
    return played.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void show(List<Game> all) {
    Set<String> known = cards.keySet().stream().map(Game::id).collect(Collectors.toSet());
    Optional<Node> firstBefore = grid.getChildren().stream().findFirst();
    cards.keySet().retainAll(Set.copyOf(all));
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
    sizeCards();
    Layouts.show(empty, pluginsLoaded && all.isEmpty());
    if (!wanted.isEmpty()
        && firstBefore.filter(first -> first.getId().equals(wanted.get(0).getId())).isEmpty()
        && grid.getScene() != null
        && !dialogs.showing().get()) {
      scroller.setVvalue(0);
      wanted.get(0).requestFocus();
    }
  }

  /** Adds and removes only what changed, so that the other cards keep the focus and their skins. */
  private void arrange(List<GameCard> wanted) {
    List<Node> shown = grid.getChildren();
    shown.retainAll(wanted);
    for (int index = 0; index < wanted.size(); index++) {
      if (shown.indexOf(wanted.get(index)) != index) {
        shown.remove(wanted.get(index));
        shown.add(index, wanted.get(index));
      }
    }
    if (!pluginsLoaded) {
      // The first row will be in view, so its pictures need not wait for the window to open.
      wanted.stream().limit(3).forEach(card -> card.setInView(true));
    }
  }

  /**
   * A few games get large cards in one row. More get smaller ones, so that a dozen fit two rows.
   */
  private void sizeCards() {
    int count = cards.size();
    grid.setMaxColumns(count <= 3 ? 3 : count <= 8 ? 4 : 6);
    double height =
        count <= 4
            ? Math.max(COMPACT_CARD_HEIGHT, scroller.getHeight() - BELOW_ONE_ROW)
            : COMPACT_CARD_HEIGHT;
    cards.values().forEach(card -> card.setMaxHeight(fittedToView(height)));
  }

  private GameCard card(Game game) {
    GameCard card = newCard.apply(game);
    card.painted().subscribe((was, is) -> checkPainted());
    return card;
  }

  /** The catalogue's games lie below the player's, so they wait until those in view are drawn. */
  private void checkPainted() {
    if (painted || scroller.getScene() == null || scroller.getHeight() == 0) {
      return;
    }
    List<GameCard> inView = cards.values().stream().filter(GameCard::isInView).toList();
    boolean complete =
        pluginsLoaded || grid.getHeight() > scroller.getHeight() + COMPACT_CARD_HEIGHT;
    if (complete
        && (cards.isEmpty() || !inView.isEmpty())
        && inView.stream().allMatch(card -> card.painted().get())) {
      painted = true;
      RenderPulses.afterNext(scroller.getScene(), this::afterFirstPicture);
    }
  }

  private void afterFirstPicture() {
    if (System.getProperty("parlour.trace") != null) {
      System.err.println("parlour: library painted");
    }
    moreGames.load();
  }
}
