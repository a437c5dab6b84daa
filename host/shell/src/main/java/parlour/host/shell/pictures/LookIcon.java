package parlour.host.shell.pictures;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.ThemePainter;
import parlour.host.shell.controls.Layouts;
import parlour.host.stage.BoardStyle;

/** A look as a small picture beside words. */
public final class LookIcon extends StackPane {
  private static final Box INSIDE = Box.UNIT.inset(0.04);

  private record StyledLook(BoardStyle style, Look look) {}

  private final ThemePainter painter;
  private final AsyncImagePane pane;
  private @Nullable StyledLook styledLook;

  LookIcon(ThemePainter painter, AsyncImagePane pane, double side) {
    this.painter = painter;
    this.pane = pane;
    getChildren().add(pane);
    setMinSize(side, side);
    setPrefSize(side, side);
    setMaxSize(side, side);
  }

  /** Shows a look, or with none gives up its room. */
  public void show(BoardStyle style, Optional<Look> look) {
    Layouts.show(this, look.isPresent());
    look.map(present -> new StyledLook(style, present))
        .filter(next -> !next.equals(styledLook))
        .ifPresent(this::paint);
  }

  private void paint(StyledLook next) {
    styledLook = next;
    BoardStyle style = next.style();
    Scene scene = sceneOf(next.look());
    pane.paint(
        (width, height) ->
            painter.scene(style.theme(), style.game(), scene, width, height, style.language()));
  }

  static Scene sceneOf(Look look) {
    return new Scene(1, 1, List.of(Sprite.of("icon", INSIDE, look)));
  }
}
