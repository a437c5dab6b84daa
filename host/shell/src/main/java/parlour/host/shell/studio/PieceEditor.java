package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Box;
import parlour.host.authoring.edit.PieceEdits;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.media.image.PictureRef;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * The controls for the selected piece: its crop, its place in the order, and what it is used for.
 */
final class PieceEditor {
  private static final int MAX_ZOOM_PERCENT = 500;
  private static final int MAX_GRID = 16;

  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final BackgroundTasks previews;
  private final ThemeEditor editor;
  private final DraftHistory history;
  private final Property<Integer> selected;
  private final Property<Integer> zoom = new SimpleObjectProperty<>(100);
  private final CropPane crop;
  private final Label name = Layouts.styled(new Label(), "heading");
  private final ToggleButton whole;
  private final ToggleButton outlined;
  private final Button earlier;
  private final Button later;
  private final HBox view;
  private Optional<PictureRef> uncropped = Optional.empty();
  private boolean updating;

  PieceEditor(
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      ThemeEditor editor,
      DraftHistory history,
      Property<Integer> selected) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.previews = tasks.serial();
    this.editor = editor;
    this.history = history;
    this.selected = selected;
    crop = new CropPane(controls, this::setCrop);
    whole = toggle("whole", this::setWhole);
    outlined = toggle("outline", on -> edit((draft, at) -> editor.outline(draft, at, on)));
    earlier =
        Layouts.id(
            "earlier",
            controls.iconButton(LineIcon.LEFT, TEXTS.message("earlier"), () -> move(-1)));
    later =
        Layouts.id(
            "later", controls.iconButton(LineIcon.RIGHT, TEXTS.message("later"), () -> move(1)));
    Button remove =
        Layouts.id(
            "remove",
            controls.iconButton(
                LineIcon.TRASH, TEXTS.message("remove"), () -> edit(PieceEdits::remove)));
    VBox options =
        Layouts.column(
            Spacing.SMALL,
            Layouts.row(Spacing.SMALL, Layouts.growing(name), earlier, later, remove),
            controls.paragraph(TEXTS.message("crop.about"), "caption", "muted"),
            Layouts.row(
                Spacing.MEDIUM,
                controls.badge(TEXTS.message("zoom")),
                Layouts.growing(zoomSlider())),
            Layouts.flow(
                whole,
                outlined,
                Layouts.id("sheet", controls.button(TEXTS.message("sheet"), this::askForGrid)),
                controls.button(TEXTS.message("as-backdrop"), this::useAsBackdrop)));
    view = Layouts.row(Spacing.MEDIUM, crop, Layouts.growing(options));
    history.follow(draft -> show());
    selected.subscribe(this::show);
  }

  Node view() {
    return view;
  }

  private void show() {
    ThemeDraft draft = history.draft();
    int at = selected.getValue();
    Layouts.show(view, at < draft.pieces().size());
    if (!view.isVisible()) {
      return;
    }
    controls.withText(name, PiecesPanel.nameOf(draft.pieces().get(at), at));
    earlier.setDisable(at == 0);
    later.setDisable(at == draft.pieces().size() - 1);
    Optional<PictureRef> picture = draft.pieces().get(at).picture();
    whole.setSelected(picture.filter(PictureRef::whole).isPresent());
    outlined.setSelected(picture.flatMap(PictureRef::outline).isPresent());
    crop.setVisible(picture.isPresent());
    showCrop(picture.map(PictureRef::crop).orElse(Box.UNIT));
    Optional<PictureRef> file =
        picture.map(
            part ->
                part.withCrop(Box.UNIT)
                    .withTrim(false)
                    .withWhole(false)
                    .withOutline(Optional.empty()));
    if (!file.equals(uncropped)) {
      uncropped = file;
      file.ifPresent(
          all ->
              previews.run(
                  () -> editor.preview(draft, all, 2 * CropPane.SIDE, 2 * CropPane.SIDE),
                  painted -> {
                    crop.show(painted);
                    showCrop(crop.crop());
                  }));
    }
  }

  private void showCrop(Box part) {
    crop.show(part);
    updating = true;
    zoom.setValue((int) Math.min(MAX_ZOOM_PERCENT, Math.round(100 * crop.zoom())));
    updating = false;
  }

  /** The crop follows the handle, and becomes an edit when that is let go. */
  private Slider zoomSlider() {
    Slider slider =
        Layouts.id(
            "zoom",
            controls.inputs().slider(zoom, 100, MAX_ZOOM_PERCENT, 20, TEXTS.message("zoom")));
    Runnable apply =
        () -> {
          if (!updating) {
            crop.show(crop.square(zoom.getValue() / 100.0));
            if (!slider.isValueChanging()) {
              setCrop(crop.crop());
            }
          }
        };
    zoom.subscribe((was, is) -> apply.run());
    slider.valueChangingProperty().subscribe((was, is) -> apply.run());
    return slider;
  }

  private ToggleButton toggle(String key, Consumer<Boolean> change) {
    ToggleButton toggle =
        Layouts.id(key, controls.withText(new ToggleButton(), TEXTS.message(key)));
    toggle.setOnAction(event -> change.accept(toggle.isSelected()));
    return toggle;
  }

  private void setCrop(Box part) {
    edit(
        (draft, at) ->
            PieceEdits.changePicture(
                draft, at, picture -> picture.withCrop(part).withWhole(false)));
  }

  private void setWhole(boolean on) {
    Box part = on ? Box.UNIT : crop.square(1);
    edit(
        (draft, at) ->
            PieceEdits.changePicture(draft, at, picture -> picture.withCrop(part).withWhole(on)));
  }

  private void move(int by) {
    int to = selected.getValue() + by;
    edit(
        (draft, at) ->
            to >= 0 && to < draft.pieces().size() ? PieceEdits.move(draft, at, to) : draft);
    selected.setValue(Math.max(0, Math.min(to, history.draft().pieces().size() - 1)));
  }

  private void useAsBackdrop() {
    Optional<PictureRef> picture = uncropped;
    edit((draft, at) -> editor.withBackdrop(PieceEdits.remove(draft, at), picture));
  }

  private void askForGrid() {
    Property<Integer> columns = new SimpleObjectProperty<>(2);
    Property<Integer> rows = new SimpleObjectProperty<>(2);
    ModalDialog dialog = dialogs.titled(TEXTS.message("sheet"));
    Runnable cut =
        () -> {
          int across = columns.getValue();
          int down = rows.getValue();
          edit(
              (draft, at) ->
                  draft.pieces().get(at).picture().isEmpty()
                      ? draft
                      : editor.cutSheet(draft, at, across, down));
        };
    LabelledForm form =
        new LabelledForm(controls, 96)
            .line(
                TEXTS.message("columns"),
                controls.inputs().stepper(columns, 1, 2 * MAX_GRID, TEXTS.message("columns")))
            .line(
                TEXTS.message("rows"),
                controls.inputs().stepper(rows, 1, MAX_GRID, TEXTS.message("rows")));
    dialog
        .with(
            controls.paragraph(TEXTS.message("sheet.about"), "muted"),
            Layouts.row(Spacing.MEDIUM, crop.withGrid(columns, rows), Layouts.growing(form)))
        .width(600)
        .buttons(
            dialogs.cancel(dialog),
            Layouts.id(
                "cut", controls.button(TEXTS.message("cut"), dialog.closeThen(cut), "primary")))
        .show();
  }

  private void edit(BiFunction<ThemeDraft, Integer, ThemeDraft> change) {
    int at = selected.getValue();
    history.editPiece(at, draft -> change.apply(draft, at));
  }
}
