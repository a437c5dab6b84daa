package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.host.art.ThemePainter;
import parlour.host.art.design.ThemeDesign;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.media.image.PictureRef;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;

/** Every picture of the previewed game that a theme can replace, beside the back of a tile. */
final class ArtPanel {
  private static final double SIDE = 48;

  private final ControlFactory controls;
  private final PictureFactory pictures;
  private final ThemePainter painter;
  private final ThemeEditor editor;
  private final DraftHistory history;
  private final Supplier<Optional<Path>> choosePicture;
  private final ColumnGrid grid = new ColumnGrid(250, 2, Spacing.SMALL);
  private final List<Consumer<ThemeDraft>> rows = new ArrayList<>();

  ArtPanel(
      ControlFactory controls,
      PictureFactory pictures,
      ThemePainter painter,
      ThemeEditor editor,
      DraftHistory history,
      Supplier<Optional<Path>> choosePicture) {
    this.controls = controls;
    this.pictures = pictures;
    this.painter = painter;
    this.editor = editor;
    this.history = history;
    this.choosePicture = choosePicture;
    history.follow(draft -> update());
    history.findings().subscribe(this::update);
  }

  Node view() {
    return Layouts.column(
        Spacing.MEDIUM, controls.paragraph(TEXTS.message("art.about"), "muted"), grid);
  }

  /** Lists a game's art. */
  void show(Game game, List<String> names) {
    rows.clear();
    grid.getChildren().clear();
    for (String name : names) {
      Look look = Look.art(name);
      addRow(
          game,
          look,
          name,
          game.texts().find("art." + name).orElse(Message.plain(name)),
          design -> design.art(game.id(), name),
          (design, picture) ->
              (picture.isPresent()
                      ? design
                      : design.withRoles(roles -> roles.withArt(name, picture)))
                  .withGame(game.id(), roles -> roles.withArt(name, picture)));
    }
    addRow(
        game,
        Surface.TILE_BACK,
        "tile-back",
        TEXTS.message("tile-back"),
        design -> design.surface(game.id(), Surface.TILE_BACK).picture(),
        (design, picture) ->
            design.withRoles(
                roles ->
                    roles.withSurface(
                        Surface.TILE_BACK, roles.surface(Surface.TILE_BACK).withPicture(picture))));
    update();
  }

  private void update() {
    rows.forEach(row -> row.accept(history.draft()));
  }

  private void addRow(
      Game game,
      Look look,
      String id,
      Message name,
      Function<ThemeDesign, Optional<PictureRef>> get,
      BiFunction<ThemeDesign, Optional<PictureRef>, ThemeDesign> set) {
    AsyncImagePane picture = pictures.pane();
    picture.setMinSize(SIDE, SIDE);
    picture.setMaxSize(SIDE, SIDE);
    Button replace =
        controls.iconButton(
            LineIcon.FOLDER,
            TEXTS.message("art.replace", name),
            () ->
                choosePicture
                    .get()
                    .ifPresent(
                        file ->
                            history.edit(
                                draft ->
                                    draft.withDesign(
                                        set.apply(
                                            draft.design(),
                                            Optional.of(editor.read(draft, file, false)))))),
            "quiet");
    Button reset =
        controls.iconButton(
            LineIcon.UNDO,
            TEXTS.message("art.reset", name),
            () ->
                history.edit(
                    draft -> draft.withDesign(set.apply(draft.design(), Optional.empty()))),
            "quiet");
    VBox warnings = Layouts.column(0);
    Node line =
        Layouts.row(Spacing.SMALL, picture, Layouts.growing(controls.label(name)), reset, replace);
    grid.getChildren()
        .add(
            Layouts.id(
                "art-" + id, Layouts.styled(Layouts.column(0, line, warnings), "picture-frame")));
    Scene scene = new Scene(1, 1, List.of(Sprite.of("art", Box.UNIT.inset(0.04), look)));
    Language language = controls.language().getValue();
    rows.add(
        draft -> {
          Optional<PictureRef> own = get.apply(draft.design());
          Layouts.show(reset, own.isPresent());
          warnings
              .getChildren()
              .setAll(
                  history.findings().getValue().stream()
                      .filter(
                          finding -> own.map(PictureRef::path).equals(Optional.of(finding.file())))
                      .map(finding -> controls.paragraph(finding.advice(), "caption", "bad"))
                      .toList());
          List<Object> seen = List.of(own, draft.palette());
          if (!seen.equals(picture.getUserData())) {
            picture.setUserData(seen);
            picture.paint(
                (width, height) ->
                    painter.scene(draft.theme(), game, scene, width, height, language));
          }
        });
  }
}
