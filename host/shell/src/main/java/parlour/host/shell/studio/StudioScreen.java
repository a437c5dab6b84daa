package parlour.host.shell.studio;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.host.art.ThemePainter;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.event.Registration;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** The studio: the draft's parts on one side, and a live board on the other. */
public final class StudioScreen implements AppScreen {
  static final MessageBundle TEXTS = MessageBundle.beside(StudioScreen.class);

  private static final double NARROW = 900;

  private final ControlFactory controls;
  private final Navigator navigator;

  private final Games games;
  private final ThemeEditor editor;
  private final StudioLauncher launcher;
  private final DraftHistory history;
  private final LiveBoard board;
  private final BorderPane view = new BorderPane();
  private final ThemeDraft first;
  private @Nullable Registration gameChanges;
  private boolean installed;

  public StudioScreen(
      Route.EditTheme route,
      ControlFactory controls,
      DialogStack dialogs,
      Navigator navigator,
      FileChoosers choosers,
      BackgroundTasks tasks,
      PictureFactory pictures,
      ThemePainter painter,
      Games games,
      ThemeEditor editor,
      StudioLauncher launcher,
      ThemeExporter exporter,
      DraftInstaller installer) {
    this.controls = controls;
    this.navigator = navigator;

    this.games = games;
    this.editor = editor;
    this.launcher = launcher;
    first = route.draft();
    history = new DraftHistory(first, editor, tasks);
    board = new LiveBoard(controls, pictures.serial(), painter, history);
    PictureFactory thumbnails = pictures.serial();
    Supplier<Optional<Path>> choosePicture = () -> choosers.pictures().stream().findFirst();
    ArtPanel art = new ArtPanel(controls, thumbnails, painter, editor, history, choosePicture);
    BackgroundTasks listing = tasks.serial();
    board
        .game()
        .subscribe(
            game ->
                game.ifPresent(
                    shown ->
                        listing.run(
                            () -> editor.artNames(shown), names -> art.show(shown, names))));
    Property<Integer> selected = new SimpleObjectProperty<>(0);
    PieceEditor piece = new PieceEditor(controls, dialogs, tasks, editor, history, selected);
    Map<String, Node> panels = new LinkedHashMap<>();
    panels.put(
        "pieces",
        new PiecesPanel(
                controls,
                thumbnails,
                editor,
                history,
                selected,
                piece.view(),
                () -> add(choosers.pictures()))
            .view());
    panels.put("colours", new ColoursPanel(controls, editor, history, choosePicture).view());
    panels.put("art", art.view());
    panels.put("credit", new CreditPanel(controls, history).view());
    Runnable export =
        () ->
            history.whenEdited(
                draft -> draft,
                draft -> exporter.export(draft.name(), draft.id(), () -> draft, route.folder()));
    Runnable save =
        () ->
            history.whenEdited(
                draft -> draft, draft -> installer.install(draft, this::leaveInstalled));
    view.setTop(header(export, save));
    view.setCenter(tabs(panels));
    Layouts.styled(view, "studio")
        .widthProperty()
        .subscribe(width -> placeBoard(width.doubleValue()));
  }

  @Override
  public Region view() {
    return view;
  }

  @Override
  public void shown() {
    launcher.sendDropsTo(this::add);
    board.offer(games.all());
    gameChanges = games.watch(FxThread.coalesced(() -> board.offer(games.all())));
  }

  @Override
  public void hidden() {
    launcher.sendDropsTo(null);
    if (gameChanges != null) {
      gameChanges.close();
    }
  }

  /** Leaving asks nothing and loses nothing: Themes offers to go on with what was changed. */
  @Override
  public void close() {
    if (!installed) {
      history.whenEdited(
          draft -> {
            if (!draft.equals(first)) {
              editor.keepUnfinished(Optional.of(draft));
            }
            return true;
          },
          kept -> launcher.unfinishedChanged());
    }
  }

  @Override
  public boolean perform(KeyCommand command) {
    if (command == KeyCommand.UNDO) {
      history.undo();
    } else if (command == KeyCommand.REDO) {
      history.redo();
    }
    return command == KeyCommand.UNDO || command == KeyCommand.REDO;
  }

  private void add(List<Path> files) {
    if (!files.isEmpty()) {
      history.edit(draft -> editor.add(draft, files));
    }
  }

  private void leaveInstalled() {
    installed = true;
    launcher.unfinishedChanged();
    navigator.leave(this);
    navigator.go(Route.Section.THEMES);
  }

  private Node header(Runnable export, Runnable save) {
    Label title = Layouts.styled(new Label(), "heading");
    history.follow(draft -> controls.withText(title, draft.name()));
    Node busy = Layouts.id("studio-busy", controls.badge(TEXTS.message("busy"), "muted"));
    busy.visibleProperty().bind(history.busy());
    Button undo =
        Layouts.id(
            "undo", controls.iconButton(LineIcon.UNDO, TEXTS.message("undo"), history::undo));
    Button redo =
        Layouts.id(
            "redo", controls.iconButton(LineIcon.REDO, TEXTS.message("redo"), history::redo));
    undo.disableProperty().bind(history.state().map(state -> !state.canUndo()));
    redo.disableProperty().bind(history.state().map(state -> !state.canRedo()));
    HBox header =
        Layouts.row(
            Spacing.SMALL,
            Layouts.id(
                "leave-studio",
                controls.iconButton(
                    LineIcon.BACK, TEXTS.message("back"), navigator::back, "quiet")),
            Layouts.growing(title),
            busy,
            undo,
            redo,
            Layouts.id("export", controls.button(LineIcon.SHARE, TEXTS.message("export"), export)),
            Layouts.id(
                "save-theme",
                controls.button(LineIcon.CHECK, TEXTS.message("save"), save, "primary")));
    BorderPane.setMargin(header, new Insets(0, 0, Spacing.MEDIUM, 0));
    return Layouts.styled(header, "panel", "snug");
  }

  private Node tabs(Map<String, Node> panels) {
    Property<String> tab = new SimpleObjectProperty<>("pieces");
    FlowPane tabs = Layouts.flow();
    for (String key : panels.keySet()) {
      tabs.getChildren()
          .add(
              Layouts.id(
                  "tab-" + key,
                  controls.withText(
                      Layouts.styled(InputFactory.radioButton(tab, key), "tab"),
                      TEXTS.message("tab." + key))));
    }
    StackPane shown = Layouts.styled(new StackPane(), "studio-panel");
    tab.subscribe(key -> shown.getChildren().setAll(panels.get(key)));
    VBox panel =
        Layouts.styled(
            Layouts.column(Spacing.SMALL, tabs, Layouts.growing(Layouts.scrolling(shown))),
            "panel",
            "snug");
    panel.setMinSize(0, 0);
    return panel;
  }

  /** The board goes beside the panels in a wide window, and under them in a narrow one. */
  private void placeBoard(double width) {
    boolean narrow = width < NARROW;
    Region live = board.view();
    live.setPrefSize(Math.floor(0.42 * width), 260);
    BorderPane.setMargin(
        live, new Insets(narrow ? Spacing.MEDIUM : 0, 0, 0, narrow ? 0 : Spacing.MEDIUM));
    if (!live.equals(narrow ? view.getBottom() : view.getRight())) {
      view.getChildren().remove(live);
      (narrow ? view.bottomProperty() : view.rightProperty()).set(live);
    }
  }
}
