package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.PieceStyle;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.text.Message;
import parlour.host.media.image.PictureRef;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;

/** The draft's pieces in their order, with the warnings about each and the pieces taken out. */
final class PiecesPanel {
  private static final double TILE_SIDE = 64;
  private static final double SMALL_SIDE = 40;
  private static final int MAX_NOTES = 40;

  private final ControlFactory controls;
  private final PictureFactory pictures;
  private final ThemeEditor editor;
  private final DraftHistory history;
  private final Property<Integer> selected;
  private final List<PieceTile> tiles = new ArrayList<>();
  private final FlowPane grid = Layouts.flow();
  private final FlowPane spare = Layouts.flow();
  private final VBox warnings = Layouts.column(Spacing.SMALL);
  private final VBox notes = Layouts.column(Spacing.TINY);
  private final ToggleButton onTiles;
  private final VBox view;
  private List<PieceStyle> spareShown = List.of();

  /** A piece's button. It stays while the pieces change, so that it keeps its picture and focus. */
  private record PieceTile(ToggleButton button, AsyncImagePane picture, Node warning) {}

  PiecesPanel(
      ControlFactory controls,
      PictureFactory pictures,
      ThemeEditor editor,
      DraftHistory history,
      Property<Integer> selected,
      Node pieceEditor,
      Runnable addPictures) {
    this.controls = controls;
    this.pictures = pictures;
    this.editor = editor;
    this.history = history;
    this.selected = selected;
    onTiles = controls.withText(new ToggleButton(), TEXTS.message("on-tiles"));
    onTiles.setOnAction(
        event -> {
          boolean shown = onTiles.isSelected();
          history.edit(draft -> PieceEdits.showOnTiles(draft, shown));
        });
    Node add =
        Layouts.id(
            "add-pictures", controls.button(LineIcon.PLUS, TEXTS.message("add"), addPictures));
    view =
        Layouts.column(
            Spacing.MEDIUM,
            pieceEditor,
            grid,
            warnings,
            controls.paragraph(TEXTS.message("order"), "caption", "muted"),
            Layouts.flow(add, onTiles),
            spare,
            notes);
    history.follow(this::show);
    history.findings().subscribe(this::showWarnings);
  }

  static Message nameOf(PieceStyle piece, int kind) {
    return piece.name().orElse(TEXTS.message("piece", kind + 1));
  }

  Node view() {
    return view;
  }

  private void show(ThemeDraft draft) {
    List<PieceStyle> pieces = draft.pieces();
    while (tiles.size() < pieces.size()) {
      tiles.add(tile(tiles.size()));
      grid.getChildren().add(tiles.get(tiles.size() - 1).button());
    }
    tiles.subList(pieces.size(), tiles.size()).clear();
    grid.getChildren().remove(pieces.size(), grid.getChildren().size());
    for (int kind = 0; kind < pieces.size(); kind++) {
      PieceTile tile = tiles.get(kind);
      if (!pieces.get(kind).equals(tile.button().getUserData())) {
        tile.button().setUserData(pieces.get(kind));
        controls.withAccessibleName(tile.button(), nameOf(pieces.get(kind), kind));
        paint(tile.picture(), draft, kind);
      }
    }
    selected.setValue(Math.max(0, Math.min(selected.getValue(), pieces.size() - 1)));
    onTiles.setSelected(!pieces.isEmpty() && PieceEdits.showsOnTiles(draft));
    showSpare(draft);
    notes
        .getChildren()
        .setAll(
            draft.notes().stream()
                .limit(MAX_NOTES)
                .map(
                    note ->
                        controls.paragraph(
                            note.message(), "caption", note.isNote() ? "muted" : "bad"))
                .toList());
    if (draft.notes().size() > MAX_NOTES) {
      notes
          .getChildren()
          .add(
              controls.label(
                  TEXTS.message("more", draft.notes().size() - MAX_NOTES), "caption", "muted"));
    }
  }

  private PieceTile tile(int kind) {
    AsyncImagePane picture = square(TILE_SIDE);
    Node warning = Layouts.styled(new StackPane(LineIcon.WARNING.node(14)), "piece-warning");
    warning.setVisible(false);
    StackPane.setAlignment(warning, Pos.TOP_RIGHT);
    ToggleButton button =
        Layouts.id(
            "piece-" + kind, Layouts.styled(InputFactory.radioButton(selected, kind), "piece"));
    button.setGraphic(new StackPane(picture, warning));
    button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    reorderByDragging(button, kind);
    return new PieceTile(button, picture, warning);
  }

  /** A piece that is dragged onto another takes its place in the order. */
  private void reorderByDragging(ToggleButton button, int kind) {
    button.setOnDragDetected(
        event -> {
          selected.setValue(kind);
          button.startFullDrag();
        });
    button.setOnMouseDragEntered(event -> button.getStyleClass().add("drop-target"));
    button.setOnMouseDragExited(event -> button.getStyleClass().remove("drop-target"));
    button.setOnMouseDragReleased(
        event -> {
          int from = grid.getChildren().indexOf((Node) event.getGestureSource());
          if (from >= 0) {
            history.editPiece(Math.max(from, kind), draft -> PieceEdits.move(draft, from, kind));
            selected.setValue(kind);
          }
        });
  }

  private void showSpare(ThemeDraft draft) {
    Layouts.show(spare, !draft.spare().isEmpty());
    if (draft.spare().equals(spareShown)) {
      return;
    }
    spareShown = draft.spare();
    ThemeDraft onlySpare =
        draft.withDesign(draft.design().withRoles(roles -> roles.withPieces(draft.spare())));
    spare.getChildren().setAll(controls.label(TEXTS.message("spare"), "muted"));
    for (PieceStyle piece : draft.spare()) {
      int at = spare.getChildren().size() - 1;
      Button restore =
          controls.iconButton(
              LineIcon.PLUS,
              TEXTS.message("restore", nameOf(piece, at)),
              () ->
                  history.edit(
                      now ->
                          now.spare().contains(piece)
                              ? PieceEdits.restore(now, now.spare().indexOf(piece))
                              : now));
      restore.setGraphic(paint(square(SMALL_SIDE), onlySpare, at));
      spare.getChildren().add(Layouts.id("spare-" + at, restore));
    }
  }

  private void showWarnings(List<ThemeFinding> findings) {
    warnings.getChildren().clear();
    for (int kind = 0; kind < tiles.size(); kind++) {
      String key = "pieces[" + kind + "]";
      Optional<String> file = history.draft().pieces().get(kind).picture().map(PictureRef::address);
      // A picture's own faults are filed under the first key that names it, which may be a rank's.
      List<ThemeFinding> own =
          findings.stream()
              .filter(
                  finding ->
                      finding.key().startsWith(key)
                          || (finding.key().startsWith("ranks")
                              && file.equals(Optional.of(finding.file()))))
              .toList();
      tiles.get(kind).warning().setVisible(!own.isEmpty());
      for (ThemeFinding finding : own) {
        warnings
            .getChildren()
            .add(
                Layouts.styled(
                    Layouts.row(
                        Spacing.SMALL,
                        paint(square(SMALL_SIDE), history.draft(), kind),
                        Layouts.growing(controls.paragraph(finding.advice(), "caption"))),
                    "well",
                    "finding"));
      }
    }
    Layouts.show(warnings, !warnings.getChildren().isEmpty());
  }

  private AsyncImagePane square(double side) {
    AsyncImagePane pane = pictures.pane();
    pane.setMinSize(side, side);
    pane.setMaxSize(side, side);
    return pane;
  }

  private AsyncImagePane paint(AsyncImagePane pane, ThemeDraft draft, int kind) {
    pane.paint((width, height) -> editor.piece(draft, kind, width, height));
    return pane;
  }
}
