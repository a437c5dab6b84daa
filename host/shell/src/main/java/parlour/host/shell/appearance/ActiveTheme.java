package parlour.host.shell.appearance;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** The theme that the window shows: that of the game in view, or else the shell's. */
public final class ActiveTheme {
  private final Themes themes;
  private final BackgroundTasks tasks;
  private final Property<Theme> theme;
  private Optional<String> game = Optional.empty();

  public ActiveTheme(Themes themes, Theme first, BackgroundTasks tasks) {
    this.themes = themes;
    this.tasks = tasks.serial();
    this.theme = new SimpleObjectProperty<>(first);
  }

  /** The theme being shown. A screen that listens to it must stop when it closes. */
  public ObservableValue<Theme> theme() {
    return theme;
  }

  /** Chooses the gallery's next theme: for the game in view if it has its own, or else for all. */
  public void next(Consumer<Theme> then) {
    Optional<String> inView = game;
    tasks.run(
        () -> {
          List<Theme> all = themes.all();
          Theme now = effectiveTheme(inView);
          Theme next = all.isEmpty() ? now : all.get((all.indexOf(now) + 1) % all.size());
          inView
              .filter(id -> themes.chosenFor(id).isPresent())
              .ifPresentOrElse(id -> themes.chooseFor(id, next), () -> themes.choose(next));
          return next;
        },
        then);
  }

  /** Shows the theme of this game, or with none the common theme. */
  public void followGame(Optional<String> game) {
    FxThread.assertCurrent();
    this.game = game;
    refresh();
  }

  /** Reads the choice of theme again. */
  public void refresh() {
    Optional<String> inView = game;
    tasks.run(() -> effectiveTheme(inView), theme::setValue);
  }

  private Theme effectiveTheme(Optional<String> inView) {
    return inView.map(themes::current).orElseGet(themes::current);
  }
}
