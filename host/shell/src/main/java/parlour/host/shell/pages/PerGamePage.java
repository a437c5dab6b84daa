package parlour.host.shell.pages;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.runtime.Game;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.navigation.Route;

/** A page about one game at a time, which the player picks from a row at its head. */
public abstract class PerGamePage extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(PerGamePage.class);

  private final Property<String> picked = new SimpleObjectProperty<>("");
  private final VBox head = Layouts.column(0);
  private final VBox body = Layouts.column(Spacing.MEDIUM);

  protected PerGamePage(Shell shell) {
    super(shell);
    shell.navigator().lastGame().ifPresent(picked::setValue);
    column.getChildren().addAll(head, body);
    listGames();
  }

  /** Shows a game's results, by calling {@link #setBody}. */
  protected abstract void show(Game game, GameResults results);

  @Override
  public final void shown() {
    watch(shell.services().games()::watch, this::refresh);
    watch(shell.services().records()::watch, this::load);
    follow(picked, this::load);
    follow(shell.wardrobe().theme(), this::load);
    refresh();
  }

  /** Replaces all that lies under the row of games. */
  protected final void setBody(Node... content) {
    Focus.keepDuring(body, () -> body.getChildren().setAll(content));
  }

  /** A figure over its name. */
  protected final VBox statTile(Message value, Message name) {
    VBox figure = Layouts.column(0, kit.label(value, "title"), kit.label(name, "caption", "muted"));
    figure.setAlignment(Pos.CENTER);
    return Layouts.styled(figure, "well");
  }

  /** Opens the replay of a result. */
  protected final void replay(Game game, GameResult result) {
    shell.go(
        () ->
            new Route.WatchReplay(
                shell.services().playthroughs().replay(game, result.deal(), result.id())));
  }

  private void refresh() {
    Focus.keepDuring(head, this::listGames);
    load();
  }

  private void listGames() {
    Map<String, Message> names = new LinkedHashMap<>();
    shell.services().games().all().forEach(game -> names.put(game.id(), game.name()));
    if (!names.containsKey(picked.getValue())) {
      picked.setValue(names.keySet().stream().findFirst().orElse(""));
    }
    head.getChildren().setAll(shell.inputs().choice(picked, names));
  }

  private void load() {
    Optional<Game> found = shell.services().games().find(picked.getValue());
    if (found.isEmpty()) {
      setBody(emptyState(LineIcon.GAMES, TEXTS.message("no-games")));
      return;
    }
    Game game = found.get();
    shell
        .errands()
        .run(
            () -> shell.services().records().of(game.id()),
            results -> {
              if (game.id().equals(picked.getValue())) {
                show(game, results);
              }
            });
  }
}
