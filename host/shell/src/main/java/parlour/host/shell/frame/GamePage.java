package parlour.host.shell.frame;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import parlour.host.core.game.Game;
import parlour.host.core.records.Ledger;
import parlour.host.core.records.Result;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** A page about one game at a time, which the player picks from a row at its head. */
public abstract class GamePage extends Page {
  private static final Phrasebook TEXTS = Phrasebook.beside(GamePage.class);

  private final Property<String> picked = new SimpleObjectProperty<>("");
  private final VBox head = Layout.column(0);
  private final VBox body = Layout.column(Space.MEDIUM);

  protected GamePage(Shell shell) {
    super(shell);
    shell.navigator().lastGame().ifPresent(picked::setValue);
    column.getChildren().addAll(head, body);
    listGames();
  }

  /** Shows a game's results, by calling {@link #fill}. */
  protected abstract void show(Game game, Ledger ledger);

  @Override
  public final void shown() {
    watch(shell.services().games()::watch, this::refresh);
    watch(shell.services().records()::watch, this::load);
    follow(picked, this::load);
    follow(shell.wardrobe().theme(), this::load);
    refresh();
  }

  /** Replaces all that lies under the row of games. */
  protected final void fill(Node... content) {
    Focus.keeping(body, () -> body.getChildren().setAll(content));
  }

  /** A figure over its name. */
  protected final VBox figure(Message value, Message name) {
    VBox figure = Layout.column(0, kit.label(value, "title"), kit.label(name, "caption", "muted"));
    figure.setAlignment(Pos.CENTER);
    return Layout.styled(figure, "well");
  }

  /** Opens the replay of a result. */
  protected final void replay(Game game, Result result) {
    shell.go(
        () ->
            new Place.Watch(
                shell.services().playthroughs().replay(game, result.deal(), result.id())));
  }

  private void refresh() {
    Focus.keeping(head, this::listGames);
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
      fill(nothingYet(Icon.GAMES, TEXTS.message("no-games")));
      return;
    }
    Game game = found.get();
    shell
        .errands()
        .run(
            () -> shell.services().records().of(game.id()),
            ledger -> {
              if (game.id().equals(picked.getValue())) {
                show(game, ledger);
              }
            });
  }
}
