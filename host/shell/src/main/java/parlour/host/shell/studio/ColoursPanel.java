package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.api.Surface;
import parlour.host.art.Palette;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.media.colour.ColourParser;
import parlour.host.media.colour.Colours;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;

/**
 * The draft's backdrop and colours: a scheme at one click, or single colours as CSS writes them.
 */
final class ColoursPanel {
  private static final int HUES = 12;

  private final ControlFactory controls;
  private final ThemeEditor editor;
  private final DraftHistory history;
  private final LabelledForm form;
  private final VBox view;

  ColoursPanel(
      ControlFactory controls,
      ThemeEditor editor,
      DraftHistory history,
      Supplier<Optional<Path>> choosePicture) {
    this.controls = controls;
    this.editor = editor;
    this.history = history;
    Button choose =
        controls.button(
            LineIcon.PICTURE,
            TEXTS.message("backdrop.choose"),
            () ->
                choosePicture
                    .get()
                    .ifPresent(
                        file ->
                            history.edit(
                                draft ->
                                    editor.withBackdrop(
                                        draft, Optional.of(editor.read(draft, file, true))))));
    Button none =
        controls.button(
            TEXTS.message("backdrop.none"),
            () -> history.edit(draft -> editor.withBackdrop(draft, Optional.empty())));
    history.follow(draft -> none.setDisable(draft.design().backdrop().isEmpty()));
    form =
        new LabelledForm(controls, 104)
            .line(TEXTS.message("backdrop"), Layouts.flow(choose, none))
            .line(TEXTS.message("light"), schemes(false))
            .line(TEXTS.message("dark"), schemes(true));
    colour(
        "background",
        draft -> draft.palette().background(),
        (draft, argb) -> editor.withColour(draft, "background", argb));
    colour(
        "accent",
        draft -> draft.palette().accent(),
        (draft, argb) -> editor.withColour(draft, "accent", argb));
    surface("board", Surface.BOARD);
    surface("cell", Surface.CELL);
    surface("tile", Surface.TILE);
    VBox warnings = Layouts.column(Spacing.SMALL);
    history
        .findings()
        .subscribe(
            findings ->
                warnings
                    .getChildren()
                    .setAll(
                        findings.stream()
                            .filter(
                                finding ->
                                    finding.key().matches("(backdrop|palette|surfaces|sounds).*"))
                            .map(
                                finding ->
                                    controls.paragraph(
                                        finding.message(), "well", "caption", "finding"))
                            .toList()));
    view =
        Layouts.column(
            Spacing.MEDIUM,
            form,
            controls.paragraph(TEXTS.message("colours.about"), "caption", "muted"),
            warnings);
  }

  Node view() {
    return view;
  }

  private Node schemes(boolean dark) {
    FlowPane swatches = Layouts.flow();
    for (int step = 0; step < HUES; step++) {
      double hue = 360.0 * step / HUES;
      Button swatch =
          controls.iconButton(
              LineIcon.THEME,
              TEXTS.message(dark ? "scheme.dark" : "scheme.light", (int) hue),
              () -> history.edit(draft -> editor.withScheme(draft, hue, dark)),
              "swatch");
      swatch.setGraphic(null);
      swatch.setStyle(
          "-face: " + Palette.css(Colours.hsl(hue, dark ? 0.45 : 0.7, dark ? 0.26 : 0.76)));
      swatches.getChildren().add(Layouts.id((dark ? "dark-" : "light-") + step, swatch));
    }
    return swatches;
  }

  private void surface(String key, Surface surface) {
    colour(
        key,
        draft -> editor.colourOf(draft, surface),
        (draft, argb) ->
            draft.withDesign(
                draft
                    .design()
                    .withRoles(
                        roles -> roles.withSurface(surface, roles.surface(surface).withFill(argb)))
                    .withEachGame(roles -> roles.withSurface(surface, SurfaceStyle.BLANK))));
  }

  private void colour(
      String key,
      Function<ThemeDraft, Integer> get,
      BiFunction<ThemeDraft, Integer, ThemeDraft> set) {
    Region sample = Layouts.styled(new Region(), "colour-sample");
    TextField typed = Layouts.id("colour-" + key, controls.field(TEXTS.message(key)));
    typed.setPrefColumnCount(9);
    Label wrong = controls.paragraph(TEXTS.message("not-colour"), "caption", "bad");
    Consumer<ThemeDraft> show =
        draft -> {
          sample.setStyle("-face: " + Palette.css(get.apply(draft)));
          typed.setText(Palette.css(get.apply(draft)));
          Layouts.show(wrong, false);
        };
    Runnable read =
        () -> {
          Optional<Integer> colour = ColourParser.parse(typed.getText());
          Layouts.show(wrong, colour.isEmpty());
          colour
              .filter(argb -> !argb.equals(get.apply(history.draft())))
              .ifPresent(argb -> history.edit(draft -> set.apply(draft, argb)));
        };
    history.follow(show);
    typed.setOnAction(event -> read.run());
    typed.focusedProperty().subscribe((was, is) -> read.run());
    BiConsumer<Integer, Double> shift =
        (towards, share) ->
            history.edit(draft -> set.apply(draft, Colours.mix(get.apply(draft), towards, share)));
    form.line(
        TEXTS.message(key),
        Layouts.row(
            Spacing.SMALL,
            sample,
            typed,
            controls.iconButton(
                LineIcon.MINUS,
                TEXTS.message("darker", TEXTS.message(key)),
                () -> shift.accept(Colours.BLACK, 0.12)),
            controls.iconButton(
                LineIcon.PLUS,
                TEXTS.message("lighter", TEXTS.message(key)),
                () -> shift.accept(Colours.WHITE, 0.2)),
            wrong));
  }
}
