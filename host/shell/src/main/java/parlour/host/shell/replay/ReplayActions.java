package parlour.host.shell.replay;

import java.nio.file.Path;
import java.util.function.Consumer;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.runtime.Game;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.navigation.RouteResolver;
import parlour.host.shell.tasks.BackgroundTasks;

/** Opens and saves replays, for every screen that offers that. A failure becomes a toast. */
public final class ReplayActions {
  private static final MessageBundle TEXTS = MessageBundle.beside(ReplayActions.class);

  private final Playthroughs playthroughs;
  private final RouteResolver routes;
  private final FileChoosers choosers;
  private final BackgroundTasks tasks;
  private final Navigator navigator;
  private final Toasts toasts;

  public ReplayActions(
      Playthroughs playthroughs,
      RouteResolver routes,
      FileChoosers choosers,
      BackgroundTasks tasks,
      Navigator navigator,
      Toasts toasts) {
    this.playthroughs = playthroughs;
    this.routes = routes;
    this.choosers = choosers;
    this.tasks = tasks;
    this.navigator = navigator;
    this.toasts = toasts;
  }

  /** Shows the replay of a saved game. */
  public void watch(Game game, Deal deal, String id) {
    tasks.run(() -> new Route.WatchReplay(playthroughs.replay(game, deal, id)), navigator::go);
  }

  /** Shows a replay file. */
  public void open(Path file) {
    tasks.run(() -> routes.replay(file), navigator::go);
  }

  /** Asks for a replay file, and shows it. */
  public void chooseAndOpen() {
    choosers.replay().ifPresent(this::open);
  }

  /** Asks where to save a replay of a game, and has {@code export} write it in the background. */
  public void saveAs(String game, Consumer<Path> export) {
    choosers
        .newReplay(game)
        .ifPresent(
            file ->
                tasks.run(
                    () -> {
                      export.accept(file);
                      return TEXTS.message("saved", file);
                    },
                    toasts::confirm));
  }
}
