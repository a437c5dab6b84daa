package parlour.host.art.paint;

import static parlour.host.art.design.Colours.BLACK;
import static parlour.host.art.design.Colours.WHITE;
import static parlour.host.art.design.Colours.deepened;
import static parlour.host.art.design.Colours.faded;
import static parlour.host.art.design.Colours.mix;

import java.util.function.Consumer;
import parlour.api.Box;
import parlour.host.art.design.Colours;
import parlour.host.art.image.ArgbRaster;

/**
 * Paints boards, cells, trays and tiles, all lit from above. Each method gives the face, on which
 * other looks are laid.
 *
 * @param corner the theme's corner radius for tiles, as a share of the shorter side
 * @param ornament lays the theme's picture on a face, between its colour and its lighting
 */
record SurfacePainter(
    ArgbRaster sheet, SurfaceColours coat, double corner, Consumer<RoundedBox> ornament) {
  RoundedBox board(Box box) {
    RoundedBox board = RoundedBox.of(box, corner * 0.26);
    double line = Math.max(1, board.shorterSide() * 0.004);
    board.fill(sheet, lightened(0.05), deepened(coat.fill(), 0.05));
    ornament.accept(board);
    board.outline(sheet, coat.edge(), line);
    board.inset(line).shade(sheet, faded(WHITE, highlightStrength() * 0.6), line, line);
    board.shade(sheet, coat.edge(), -2.2 * line, 1);
    return board;
  }

  RoundedBox cell(Box box) {
    RoundedBox cell = RoundedBox.of(box, corner);
    recess(cell, 0.8);
    if (coat.style().edge().isPresent()) {
      cell.outline(sheet, coat.edge(), Math.max(1, cell.shorterSide() * 0.01));
    }
    return cell;
  }

  RoundedBox tray(Box box) {
    RoundedBox tray = RoundedBox.of(box, corner * 1.3);
    double rim = Math.max(1, Math.rint(tray.shorterSide() * 0.045));
    RoundedBox well = tray.inset(rim);
    recess(tray.inset(rim - 1), 1);
    tray.outline(sheet, coat.edge(), rim);
    tray.shade(sheet, faded(WHITE, 0.35), rim * 0.35, Math.max(1, rim * 0.3));
    tray.shade(sheet, faded(BLACK, 0.2), -rim * 0.4, Math.max(1, rim * 0.3));
    return well;
  }

  RoundedBox tile(Box box) {
    RoundedBox body = RoundedBox.of(box, corner);
    double side = body.shorterSide();
    double line = Math.max(0.75, side * 0.011);
    RoundedBox top = body.shortened(Math.max(1, Math.rint(side * 0.068)));
    body.fill(sheet, mix(coat.edge(), coat.fill(), 0.45), coat.edge());
    body.shade(sheet, faded(BLACK, 0.13), -line, 2.5 * line);
    RoundedBox face = top.inset(line);
    face.fill(sheet, lightened(0.15), deepened(coat.fill(), 0.07));
    ornament.accept(top);
    face.shade(sheet, faded(WHITE, highlightStrength() * 0.4), side * 0.02, side * 0.16);
    face.shade(sheet, faded(WHITE, highlightStrength()), 1.3 * line, Math.max(1, line));
    face.shade(sheet, faded(WHITE, highlightStrength() * 0.4), -line, Math.max(1, line));
    return top;
  }

  /** A tile with a panel cut into it, so that it differs from a blank one by more than colour. */
  RoundedBox tileBack(Box box) {
    RoundedBox face = tile(box);
    if (coat.style().picture().isEmpty()) {
      double side = face.shorterSide();
      int thread = faded(coat.ink(), 0.4);
      face.inset(side * 0.13).outline(sheet, thread, Math.max(1, side * 0.025));
      RoundedBox panel = face.inset(side * 0.22);
      panel.fill(sheet, faded(coat.edge(), 0.55), faded(coat.edge(), 0.3));
      panel.shade(sheet, faded(BLACK, 0.18), side * 0.015, Math.max(1, side * 0.04));
    }
    return face;
  }

  private void recess(RoundedBox hollow, double depth) {
    double side = hollow.shorterSide();
    boolean dark = Colours.isDark(coat.visibleFill());
    int shadow =
        dark
            ? faded(BLACK, 0.6 * depth)
            : faded(deepened(deepened(coat.visibleFill(), 1), 0.6), 0.5 * depth);
    hollow.fill(sheet, deepened(coat.fill(), 0.04), coat.fill());
    ornament.accept(hollow);
    hollow.shade(sheet, shadow, side * 0.028, Math.max(1, side * 0.09));
    hollow.shade(sheet, faded(WHITE, highlightStrength() * 0.55), -Math.max(1, side * 0.012), 1);
  }

  /** How strong a highlight must be to look the same on this colour as on any other. */
  private double highlightStrength() {
    return 0.2 + 0.65 * Math.sqrt(Colours.luminance(coat.visibleFill()));
  }

  private int lightened(double share) {
    double strength = Colours.isDark(coat.visibleFill()) ? 0.7 * share : share;
    return mix(coat.fill(), coat.fill() | 0xFFFFFF, strength);
  }
}
