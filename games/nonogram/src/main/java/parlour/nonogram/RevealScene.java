package parlour.nonogram;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;

/** Draws a solved picture in colour: first on its squares, and then in the middle of the board. */
final class RevealScene {
  /** Neighbours overlap by this share of a square, so that no seam shows between them. */
  private static final double OVERLAP = 0.03;

  private static final double FRAME = 0.1;

  private RevealScene() {}

  static Scene draw(Sheet sheet) {
    SheetLayout layout = SheetLayout.of(sheet.clues());
    Box room = layout.board().inset(1.5 * SheetLayout.RIM);
    double side = Math.min(room.width() / sheet.width(), room.height() / sheet.height());
    Box frame =
        Box.around(room.centreX(), room.centreY(), side * sheet.width(), side * sheet.height());
    boolean framed = sheet.view() == Sheet.View.FRAMED;
    List<Sprite> sprites =
        new ArrayList<>(List.of(Sprite.of("board", layout.board(), Surface.BOARD)));
    if (framed) {
      sprites.add(
          Sprite.of("frame", frame.inset(-FRAME), Look.fill(Ink.PLAIN))
              .withDepth(6)
              .withTag("frame"));
    }
    for (Spot spot : sheet.spots()) {
      Box box =
          framed
              ? new Box(frame.x() + side * spot.column(), frame.y() + side * spot.row(), side, side)
              : layout.square(spot);
      Look colour = Colour.of(sheet, spot).look();
      sprites.add(
          Sprite.of("pixel-" + spot, box.inset(-OVERLAP * box.width()), colour)
              .withDepth(7)
              .withTag("pixel"));
    }
    return layout.scene(sprites);
  }
}
