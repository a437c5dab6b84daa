package parlour.host.shell.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.host.art.Theme;
import parlour.host.art.Themes;

/** The theme that the window wears: that of the game in view, or else the shell's. */
public final class Wardrobe {
  private final Themes themes;
  private final Errands errands;
  private final Property<Theme> theme;
  private Optional<String> game = Optional.empty();

  Wardrobe(Themes themes, Theme first, Errands errands) {
    this.themes = themes;
    this.errands = errands.lane();
    this.theme = new SimpleObjectProperty<>(first);
  }

  /** The theme being worn. A screen that listens to it must stop when it closes. */
  public ObservableValue<Theme> theme() {
    return theme;
  }

  /** Chooses the gallery's next theme: for the game in view if it has its own, or else for all. */
  public void next(Consumer<Theme> then) {
    Optional<String> inView = game;
    errands.run(
        () -> {
          List<Theme> all = themes.all();
          Theme now = inForce(inView);
          Theme next = all.isEmpty() ? now : all.get((all.indexOf(now) + 1) % all.size());
          inView
              .filter(id -> themes.chosenFor(id).isPresent())
              .ifPresentOrElse(id -> themes.chooseFor(id, next), () -> themes.choose(next));
          return next;
        },
        then);
  }

  void dressFor(Optional<String> game) {
    this.game = game;
    refresh();
  }

  void refresh() {
    Optional<String> inView = game;
    errands.run(() -> inForce(inView), theme::setValue);
  }

  private Theme inForce(Optional<String> inView) {
    return inView.map(themes::current).orElseGet(themes::current);
  }
}
