package parlour.host.art.paint;

import static parlour.host.media.colour.Colours.BLACK;
import static parlour.host.media.colour.Colours.WHITE;
import static parlour.host.media.colour.Colours.deepened;
import static parlour.host.media.colour.Colours.faded;
import static parlour.host.media.colour.Colours.mix;

import java.util.function.Consumer;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

/**
 * Paints boards, cells, trays, walls and tiles, all lit from above. Each method gives the face, on
 * which other looks are laid.
 *
 * @param corner the theme's corner radius for tiles, as a share of the shorter side
 * @param ornament lays the theme's picture on a face, between its colour and its lighting
 */
record SurfacePainter(
    ArgbRaster raster, SurfaceColours colours, double corner, Consumer<RoundedBox> ornament) {
  RoundedBox board(Box box) {
    RoundedBox board = RoundedBox.of(box, corner * 0.26);
    double line = Math.max(1, board.shorterSide() * 0.004);
    board.fill(raster, lightened(0.05), deepened(colours.fill(), 0.05));
    ornament.accept(board);
    board.outline(raster, colours.edge(), line);
    board.inset(line).shade(raster, faded(WHITE, highlightStrength() * 0.6), line, line);
    board.shade(raster, colours.edge(), -2.2 * line, 1);
    return board;
  }

  RoundedBox cell(Box box) {
    RoundedBox cell = RoundedBox.of(box, corner);
    recess(cell, 0.8);
    if (colours.style().edge().isPresent()) {
      cell.outline(raster, colours.edge(), Math.max(1, cell.shorterSide() * 0.01));
    }
    return cell;
  }

  RoundedBox tray(Box box) {
    RoundedBox tray = RoundedBox.of(box, corner * 1.3);
    double rim = Math.max(1, Math.rint(tray.shorterSide() * 0.045));
    RoundedBox well = tray.inset(rim);
    recess(tray.inset(rim - 1), 1);
    tray.outline(raster, colours.edge(), rim);
    tray.shade(raster, faded(WHITE, 0.35), rim * 0.35, Math.max(1, rim * 0.3));
    tray.shade(raster, faded(BLACK, 0.2), -rim * 0.4, Math.max(1, rim * 0.3));
    return well;
  }

  RoundedBox tile(Box box) {
    RoundedBox body = RoundedBox.of(box, corner);
    double side = body.shorterSide();
    double line = Math.max(0.75, side * 0.011);
    RoundedBox top = body.shortened(Math.max(1, Math.rint(side * 0.068)));
    body.fill(raster, mix(colours.edge(), colours.fill(), 0.45), colours.edge());
    body.shade(raster, faded(BLACK, 0.13), -line, 2.5 * line);
    RoundedBox face = top.inset(line);
    face.fill(raster, lightened(0.15), deepened(colours.fill(), 0.07));
    ornament.accept(top);
    face.shade(raster, faded(WHITE, highlightStrength() * 0.4), side * 0.02, side * 0.16);
    face.shade(raster, faded(WHITE, highlightStrength()), 1.3 * line, Math.max(1, line));
    face.shade(raster, faded(WHITE, highlightStrength() * 0.4), -line, Math.max(1, line));
    return top;
  }

  /** A tile with a panel cut into it, so that it differs from a blank one by more than colour. */
  RoundedBox tileBack(Box box) {
    RoundedBox face = tile(box);
    if (colours.style().picture().isEmpty()) {
      double side = face.shorterSide();
      int thread = faded(colours.ink(), 0.4);
      face.inset(side * 0.13).outline(raster, thread, Math.max(1, side * 0.025));
      RoundedBox panel = face.inset(side * 0.22);
      panel.fill(raster, faded(colours.edge(), 0.55), faded(colours.edge(), 0.3));
      panel.shade(raster, faded(BLACK, 0.18), side * 0.015, Math.max(1, side * 0.04));
    }
    return face;
  }

  /** Rows of bricks that continue into a wall of the same size on any side. */
  RoundedBox wall(Box box) {
    RoundedBox wall = RoundedBox.of(box, 0);
    ArgbRaster bricks =
        ArgbRaster.filled((int) wall.box().width(), (int) wall.box().height(), colours.edge());
    double side = Math.max(8, wall.shorterSide());
    int rows = 2 * (int) Math.max(1, Math.round((side < 28 ? 1 : 2) * bricks.height() / side));
    double height = (double) bricks.height() / rows;
    double width = bricks.width() / Math.max(1, Math.rint(bricks.width() / (2 * height)));
    double joint = Math.max(0.5, height * 0.06);
    for (int row = 0; row < rows; row++) {
      int fill = row % 2 == 0 ? colours.fill() : deepened(colours.fill(), 0.1);
      for (double left = -(row % 2) * width / 2; left < bricks.width() - 1; left += width) {
        RoundedBox brick =
            new RoundedBox(
                left + joint,
                row * height + joint,
                left + width - joint,
                (row + 1) * height - joint,
                height * corner);
        brick.fill(bricks, mix(fill, WHITE, 0.1), deepened(fill, 0.1));
        brick.shade(
            bricks, faded(WHITE, highlightStrength() * 0.6), 1.5 * joint, Math.max(1, joint));
      }
    }
    wall.drawClipped(raster, bricks);
    ornament.accept(wall);
    return wall;
  }

  private void recess(RoundedBox hollow, double depth) {
    double side = hollow.shorterSide();
    boolean dark = Colours.isDark(colours.visibleFill());
    int shadow =
        dark
            ? faded(BLACK, 0.6 * depth)
            : faded(deepened(deepened(colours.visibleFill(), 1), 0.6), 0.5 * depth);
    hollow.fill(raster, deepened(colours.fill(), 0.04), colours.fill());
    ornament.accept(hollow);
    hollow.shade(raster, shadow, side * 0.028, Math.max(1, side * 0.09));
    hollow.shade(raster, faded(WHITE, highlightStrength() * 0.55), -Math.max(1, side * 0.012), 1);
  }

  /** How strong a highlight must be to look the same on this colour as on any other. */
  private double highlightStrength() {
    return 0.2 + 0.65 * Math.sqrt(Colours.luminance(colours.visibleFill()));
  }

  private int lightened(double share) {
    double strength = Colours.isDark(colours.visibleFill()) ? 0.7 * share : share;
    return mix(colours.fill(), colours.fill() | 0xFFFFFF, strength);
  }
}
