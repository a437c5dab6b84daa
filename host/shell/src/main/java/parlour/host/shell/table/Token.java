package parlour.host.shell.table;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.Painter;
import parlour.host.shell.frame.Painting;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Layout;
import parlour.host.stage.Outfit;

/** A look as a small picture beside words. */
final class Token extends StackPane {
  private static final Box INSIDE = Box.UNIT.inset(0.04);

  private record Shown(Outfit outfit, Look look) {}

  private final Painter painter;
  private final Painting painting;
  private @Nullable Shown shown;

  Token(Shell shell, double side) {
    painter = shell.services().painter();
    painting = new Painting(shell.errands(), shell.pixelScale());
    getChildren().add(painting);
    setMinSize(side, side);
    setPrefSize(side, side);
    setMaxSize(side, side);
  }

  /** Shows a look, or with none gives up its room. */
  void show(Outfit outfit, Optional<Look> look) {
    Layout.show(this, look.isPresent());
    look.map(present -> new Shown(outfit, present))
        .filter(next -> !next.equals(shown))
        .ifPresent(this::paint);
  }

  private void paint(Shown next) {
    shown = next;
    Outfit outfit = next.outfit();
    Scene scene = new Scene(1, 1, List.of(Sprite.of("token", INSIDE, next.look())));
    painting.paint(
        (width, height) ->
            painter.scene(outfit.theme(), outfit.game(), scene, width, height, outfit.language()));
  }
}
