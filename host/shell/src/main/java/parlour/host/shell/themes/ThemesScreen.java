package parlour.host.shell.themes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Preview;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.plugins.DropZone;
import parlour.host.shell.plugins.InstallFlow;
import parlour.host.shell.studio.StudioLauncher;
import parlour.host.shell.studio.ThemeExporter;
import parlour.host.shell.tasks.BackgroundTasks;

/** Every theme, shown on the installed games. A click applies one at once. */
public final class ThemesScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(ThemesScreen.class);
  private static final String ALL_GAMES = "";
  private static final int MAX_PREVIEWS = 3;
  private static final int PIECES = 6;
  private static final double PIECE_SIDE = 40;

  private final PictureFactory pictures;
  private final Games games;
  private final ThemePainter painter;
  private final InstallFlow installs;
  private final FileChoosers choosers;
  private final StudioLauncher studio;
  private final ThemeExporter exporter;
  private final Button resume;
  private final Themes themes;
  private final BackgroundTasks serialTasks;

  private final Property<String> scope = new SimpleObjectProperty<>(ALL_GAMES);
  private final Property<Optional<Theme>> inForce = new SimpleObjectProperty<>(Optional.empty());
  private final VBox head = Layouts.column(0);
  private final ColumnGrid grid = new ColumnGrid(284, 3, Spacing.MEDIUM);
  private final Button follow;
  private final Map<Game, Preview> samples = new ConcurrentHashMap<>();
  private List<Object> showing = List.of();

  private record Gallery(List<Theme> themes, Theme inForce, boolean isOwn) {}

  public ThemesScreen(
      ControlFactory controls,
      BackgroundTasks tasks,
      PictureFactory pictures,
      Themes themes,
      Games games,
      ThemePainter painter,
      InstallFlow installs,
      FileChoosers choosers,
      StudioLauncher studio,
      ThemeExporter exporter) {
    super(controls);
    this.pictures = pictures;
    this.themes = themes;
    this.games = games;
    this.painter = painter;
    this.installs = installs;
    this.choosers = choosers;
    this.studio = studio;
    this.exporter = exporter;
    resume =
        Layouts.id(
            "resume-studio",
            controls.button(LineIcon.THEME, TEXTS.message("resume"), studio::resume, "primary"));
    serialTasks = tasks.serial();

    follow = controls.button(LineIcon.UNDO, TEXTS.message("follow"), this::follow);
    column.getChildren().addAll(head, grid);
    listGames();
  }

  @Override
  public void shown() {
    watch(themes::watch, this::load);
    watch(games::watch, () -> Focus.keepDuring(head, this::listGames));
    follow(scope, this::load);
    load(); // The studio may have saved a theme while it covered this screen.
    ObservableValue<Optional<Path>> unfinished = studio.unfinished();
    Layouts.show(resume, unfinished.getValue().isPresent());
    follow(unfinished, () -> Layouts.show(resume, unfinished.getValue().isPresent()));
  }

  private void listGames() {
    Map<String, Message> names = new LinkedHashMap<>(Map.of(ALL_GAMES, TEXTS.message("all-games")));
    games.all().forEach(game -> names.put(game.id(), game.name()));
    if (!names.containsKey(scope.getValue())) {
      scope.setValue(ALL_GAMES);
    }
    FlowPane choices = controls.inputs().choice(scope, names);
    Layouts.show(follow, false);
    choices.getChildren().add(follow);
    head.getChildren().setAll(choices);
    load();
  }

  private void load() {
    String game = scope.getValue();
    serialTasks.run(
        () ->
            game.equals(ALL_GAMES)
                ? new Gallery(themes.all(), themes.current(), false)
                : new Gallery(
                    themes.all(), themes.current(game), themes.chosenFor(game).isPresent()),
        this::show);
  }

  private void show(Gallery gallery) {
    inForce.setValue(Optional.of(gallery.inForce));
    Layouts.show(follow, gallery.isOwn);
    List<Game> previewed =
        games.all().stream()
            .filter(
                game -> scope.getValue().equals(ALL_GAMES) || scope.getValue().equals(game.id()))
            .limit(MAX_PREVIEWS)
            .toList();
    List<Object> wanted = List.of(gallery.themes, previewed);
    if (!wanted.equals(showing)) {
      showing = wanted;
      List<Node> tiles = new ArrayList<>();
      gallery.themes.forEach(theme -> tiles.add(tile(theme, previewed)));
      tiles.add(ownPictures());
      Focus.keepDuring(grid, () -> grid.getChildren().setAll(tiles));
    }
  }

  private Node tile(Theme theme, List<Game> previewed) {

    Language language = controls.language().getValue();
    HBox boards = Layouts.row(Spacing.SMALL);
    AsyncImagePane pieces = picture((width, height) -> painter.pieces(theme, PIECES, height));
    pieces.setMinSize(PIECES * PIECE_SIDE, PIECE_SIDE);
    pieces.setMaxSize(PIECES * PIECE_SIDE, PIECE_SIDE);
    VBox contents = Layouts.column(Spacing.TINY, Layouts.growing(boards), pieces);
    contents.setAlignment(Pos.CENTER);
    contents.setPadding(new Insets(Spacing.SMALL));
    StackPane preview =
        new StackPane(picture((width, height) -> painter.backdrop(theme, width, height)), contents);
    for (Game game : previewed) {
      boards
          .getChildren()
          .add(
              Layouts.growing(
                  picture(
                      (width, height) ->
                          painter.scene(
                              theme, game, sample(game).scene(), width, height, language))));
    }
    ToggleButton choose =
        Layouts.id("theme-" + theme.id(), InputFactory.radioButton(inForce, Optional.of(theme)));
    choose.setOnAction(event -> choose(theme));
    return ThemeTile.of(
        controls,
        theme,
        preview,
        choose,
        Layouts.id(
            "edit-" + theme.id(),
            controls.iconButton(
                LineIcon.THEME,
                TEXTS.message("edit", theme.name()),
                () -> studio.openCopyOf(theme))),
        Layouts.id(
            "export-" + theme.id(),
            controls.iconButton(
                LineIcon.SHARE,
                TEXTS.message("export", theme.name()),
                () -> exporter.export(theme))));
  }

  private AsyncImagePane picture(AsyncImagePane.ImageSource source) {
    AsyncImagePane picture = pictures.pane();
    picture.paint(source);
    return picture;
  }

  private Preview sample(Game game) {
    return samples.computeIfAbsent(game, Preview::sample);
  }

  private Node ownPictures() {

    return DropZone.of(
        controls,
        LineIcon.PICTURE,
        TEXTS.message("own"),
        TEXTS.message("own.about"),
        resume,
        controls.button(
            LineIcon.PICTURE,
            TEXTS.message("own.pictures"),
            () -> studio.open(choosers.pictures())),
        controls.button(
            LineIcon.FOLDER,
            TEXTS.message("own.folder"),
            () -> studio.open(choosers.folder(TEXTS.message("own")).stream().toList())),
        controls.button(
            TEXTS.message("own.zip"),
            () ->
                choosers
                    .file(
                        TEXTS.message("own.zip"),
                        ".zip",
                        ".jar",
                        ".desktop",
                        ".tar.gz",
                        ".tar.bz2",
                        ".tar.xz")
                    .ifPresent(installs::install)));
  }

  private void choose(Theme theme) {
    String game = scope.getValue();
    serialTasks.run(
        game.equals(ALL_GAMES) ? () -> themes.choose(theme) : () -> themes.chooseFor(game, theme));
  }

  private void follow() {
    String game = scope.getValue();
    serialTasks.run(() -> themes.forgetFor(game));
  }
}
