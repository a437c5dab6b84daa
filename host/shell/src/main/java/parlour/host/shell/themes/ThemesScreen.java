package parlour.host.shell.themes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.art.Painter;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.core.game.Game;
import parlour.host.core.play.Preview;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Choosers;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Page;
import parlour.host.shell.frame.Painting;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.shell.plugins.DropZone;
import parlour.host.shell.plugins.Installer;

/** Every theme, shown on the installed games. A click applies one at once. */
public final class ThemesScreen extends Page {
  private static final Phrasebook TEXTS = Phrasebook.beside(ThemesScreen.class);
  private static final String ALL_GAMES = "";
  private static final int MOST_PREVIEWS = 3;
  private static final int PIECES = 6;
  private static final double PIECE_SIDE = 40;

  private final Themes themes;
  private final Errands lane;
  private final Errands painting;
  private final Property<String> scope = new SimpleObjectProperty<>(ALL_GAMES);
  private final Property<Optional<Theme>> inForce = new SimpleObjectProperty<>(Optional.empty());
  private final VBox head = Layout.column(0);
  private final Grid grid = new Grid(284, 3, Space.MEDIUM);
  private final Button follow;
  private final Map<Game, Preview> samples = new ConcurrentHashMap<>();
  private List<Object> showing = List.of();

  private record Gallery(List<Theme> themes, Theme inForce, boolean isOwn) {}

  public ThemesScreen(Shell shell) {
    super(shell);
    themes = shell.services().themes();
    lane = shell.errands().lane();
    painting = shell.errands().lane();
    follow = kit.button(Icon.UNDO, TEXTS.message("follow"), this::follow);
    column.getChildren().addAll(head, grid);
    listGames();
  }

  @Override
  public void shown() {
    watch(themes::watch, this::load);
    watch(shell.services().games()::watch, () -> Focus.keeping(head, this::listGames));
    follow(scope, this::load);
  }

  private void listGames() {
    Map<String, Message> names = new LinkedHashMap<>(Map.of(ALL_GAMES, TEXTS.message("all-games")));
    shell.services().games().all().forEach(game -> names.put(game.id(), game.name()));
    if (!names.containsKey(scope.getValue())) {
      scope.setValue(ALL_GAMES);
    }
    FlowPane choices = shell.inputs().choice(scope, names);
    Layout.show(follow, false);
    choices.getChildren().add(follow);
    head.getChildren().setAll(choices);
    load();
  }

  private void load() {
    String game = scope.getValue();
    lane.run(
        () ->
            game.equals(ALL_GAMES)
                ? new Gallery(themes.all(), themes.current(), false)
                : new Gallery(
                    themes.all(), themes.current(game), themes.chosenFor(game).isPresent()),
        this::show);
  }

  private void show(Gallery gallery) {
    inForce.setValue(Optional.of(gallery.inForce));
    Layout.show(follow, gallery.isOwn);
    List<Game> games =
        shell.services().games().all().stream()
            .filter(
                game -> scope.getValue().equals(ALL_GAMES) || scope.getValue().equals(game.id()))
            .limit(MOST_PREVIEWS)
            .toList();
    List<Object> wanted = List.of(gallery.themes, games);
    if (!wanted.equals(showing)) {
      showing = wanted;
      List<Node> tiles = new ArrayList<>();
      gallery.themes.forEach(theme -> tiles.add(tile(theme, games)));
      tiles.add(ownPictures());
      Focus.keeping(grid, () -> grid.getChildren().setAll(tiles));
    }
  }

  private Node tile(Theme theme, List<Game> games) {
    Painter painter = shell.services().painter();
    Language language = shell.language();
    HBox boards = Layout.row(Space.SMALL);
    Painting pieces = picture((width, height) -> painter.pieces(theme, PIECES, height));
    pieces.setMinSize(PIECES * PIECE_SIDE, PIECE_SIDE);
    pieces.setMaxSize(PIECES * PIECE_SIDE, PIECE_SIDE);
    VBox contents = Layout.column(Space.TINY, Layout.growing(boards), pieces);
    contents.setAlignment(Pos.CENTER);
    contents.setPadding(new Insets(Space.SMALL));
    StackPane preview =
        new StackPane(picture((width, height) -> painter.backdrop(theme, width, height)), contents);
    for (Game game : games) {
      boards
          .getChildren()
          .add(
              Layout.growing(
                  picture(
                      (width, height) ->
                          painter.scene(
                              theme, game, sample(game).scene(), width, height, language))));
    }
    ToggleButton choose =
        Layout.id("theme-" + theme.id(), Inputs.pick(inForce, Optional.of(theme)));
    choose.setOnAction(event -> choose(theme));
    return ThemeTile.of(kit, theme, preview, choose);
  }

  private Painting picture(Painting.Brush brush) {
    Painting picture = new Painting(painting, shell.pixelScale());
    picture.paint(brush);
    return picture;
  }

  private Preview sample(Game game) {
    return samples.computeIfAbsent(game, Preview::sample);
  }

  private Node ownPictures() {
    Installer installer = new Installer(shell);
    Choosers choosers = new Choosers(shell);
    return DropZone.of(
        kit,
        Icon.PICTURE,
        TEXTS.message("own"),
        TEXTS.message("own.about"),
        kit.button(
            Icon.FOLDER,
            TEXTS.message("own.folder"),
            () -> choosers.folder(TEXTS.message("own")).ifPresent(installer::install)),
        kit.button(
            TEXTS.message("own.zip"),
            () ->
                choosers.file(TEXTS.message("own"), ".zip", ".jar").ifPresent(installer::install)));
  }

  private void choose(Theme theme) {
    String game = scope.getValue();
    lane.run(
        game.equals(ALL_GAMES) ? () -> themes.choose(theme) : () -> themes.chooseFor(game, theme));
  }

  private void follow() {
    String game = scope.getValue();
    lane.run(() -> themes.forgetFor(game));
  }
}
