package parlour.host.shell.pages;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import parlour.host.art.Theme;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.tasks.BackgroundTasks;

/** A page about one game at a time, which the player picks from a row at its head. */
public abstract class PerGamePage extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(PerGamePage.class);

  private final Games games;
  private final Records records;
  private final BackgroundTasks tasks;
  private final ObservableValue<Theme> theme;
  private final Property<String> picked = new SimpleObjectProperty<>("");
  private final VBox head = Layouts.column(0);
  private final VBox body = Layouts.column(Spacing.MEDIUM);

  protected PerGamePage(
      ControlFactory controls,
      Optional<String> firstGame,
      Games games,
      Records records,
      BackgroundTasks tasks,
      ObservableValue<Theme> theme) {
    super(controls);
    this.games = games;
    this.records = records;
    this.tasks = tasks;
    this.theme = theme;
    firstGame.ifPresent(picked::setValue);
    column.getChildren().addAll(head, body);
    listGames();
  }

  /** Shows a game's results, by calling {@link #setBody}. */
  protected abstract void show(Game game, GameResults results);

  @Override
  public final void shown() {
    watch(games::watch, this::refresh);
    watch(records::watch, this::load);
    follow(picked, this::load);
    follow(theme, this::load);
    refresh();
  }

  /** Replaces all that lies under the row of games. */
  protected final void setBody(Node... content) {
    Focus.keepDuring(body, () -> body.getChildren().setAll(content));
  }

  /** A figure over its name. */
  protected final VBox statTile(Message value, Message name) {
    VBox figure =
        Layouts.column(0, controls.label(value, "title"), controls.label(name, "caption", "muted"));
    figure.setAlignment(Pos.CENTER);
    return Layouts.styled(figure, "well");
  }

  private void refresh() {
    Focus.keepDuring(head, this::listGames);
    load();
  }

  private void listGames() {
    Map<String, Message> names = new LinkedHashMap<>();
    games.all().forEach(game -> names.put(game.id(), game.name()));
    if (!names.containsKey(picked.getValue())) {
      picked.setValue(names.keySet().stream().findFirst().orElse(""));
    }
    head.getChildren().setAll(controls.inputs().choice(picked, names));
  }

  private void load() {
    Optional<Game> found = games.find(picked.getValue());
    if (found.isEmpty()) {
      setBody(emptyState(LineIcon.GAMES, TEXTS.message("no-games")));
      return;
    }
    Game game = found.get();
    tasks.run(
        () -> records.of(game.id()),
        results -> {
          if (game.id().equals(picked.getValue())) {
            show(game, results);
          }
        });
  }
}
