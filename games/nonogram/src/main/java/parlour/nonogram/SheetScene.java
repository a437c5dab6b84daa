package parlour.nonogram;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;

/** Draws a sheet that is being solved, and what the pointer is about to do to it. */
final class SheetScene {
  static final Look CROSS = Look.art("cross");

  private static final Look PAINT = Look.art("paint");
  private static final int RULE_EVERY = 5;
  private static final double RULE = 0.07;

  private final Sheet sheet;
  private final SheetLayout layout;
  private final Clues clues;
  private final List<Sprite> sprites = new ArrayList<>();

  SheetScene(Sheet sheet) {
    this.sheet = sheet;
    this.clues = sheet.clues();
    this.layout = SheetLayout.of(clues);
  }

  /** The blank squares of the lines that are met, which need no crossing out. */
  static Set<Spot> implied(Sheet sheet, List<Line> lines) {
    return sheet.spots().stream()
        .filter(spot -> sheet.at(spot) == Sheet.BLANK)
        .filter(
            spot ->
                lines.get(spot.row()).isMet() || lines.get(sheet.height() + spot.column()).isMet())
        .collect(Collectors.toSet());
  }

  Scene draw() {
    List<Line> lines = sheet.lines();
    Set<Spot> implied = implied(sheet, lines);
    sprites.add(Sprite.of("board", layout.board(), Surface.BOARD));
    for (Spot spot : sheet.spots()) {
      Box box = layout.square(spot).inset(0.03);
      sprites.add(
          Sprite.of("square-" + spot, box, Surface.CELL)
              .withDepth(1)
              .withSpot(spot)
              .withName(name(spot)));
      if (sheet.at(spot) == Sheet.PAINTED) {
        add("paint", spot, box, PAINT, 3);
      } else if (sheet.at(spot) == Sheet.CROSSED) {
        add("cross", spot, box, CROSS, 3);
      } else if (implied.contains(spot)) {
        add("dot", spot, box.inset(0.39), Look.line(Ink.FAINT), 3);
      }
    }
    for (int line = 0; line < clues.count(); line++) {
      drawClue(line, lines.get(line));
    }
    drawRules();
    return layout.scene(sprites);
  }

  /** Lights the pointer's row and column, and shows a stroke with its length. */
  Optional<Scene> preview(Move move) {
    Optional<Move.Stroke> stroke = Edit.asStroke(sheet, move).filter(any -> !Rules.isWon(sheet));
    if (stroke.isEmpty()) {
      return Optional.empty();
    }
    draw();
    List<Spot> path = stroke.get().path();
    Spot end = path.get(path.size() - 1);
    add("band", "row", layout.band(end.row()), Look.art("band"), 2);
    add("band", "column", layout.band(sheet.height() + end.column()), Look.art("band"), 2);
    if (move instanceof Move.Stroke) {
      drawEdit(Edit.of(sheet, stroke.get()));
    }
    if (path.size() > 1) {
      Look length = Surface.TILE.with(Look.label(Text.plain(path.size())));
      double side = Math.max(0.8, layout.board().height() / 18);
      Box square = layout.square(end);
      add(
          "length",
          "",
          new Box(square.x() - side, square.y() - side, side, side).shift(0.15, 0.15),
          length,
          6);
    }
    return Optional.of(layout.scene(sprites));
  }

  private void drawEdit(Edit edit) {
    for (Spot spot : edit.spots()) {
      sprites.removeIf(sprite -> Set.of("paint-" + spot, "cross-" + spot).contains(sprite.key()));
      if (edit.square() != Sheet.BLANK) {
        Look look = edit.square() == Sheet.PAINTED ? PAINT : CROSS;
        sprites.add(
            Sprite.of("ghost-" + spot, layout.square(spot).inset(0.03), look)
                .withDepth(4)
                .with(Shade.GHOST));
      }
    }
  }

  private void drawClue(int index, Line line) {
    int[] clue = clues.runs().get(index);
    Sprite strip = Sprite.of("strip-" + index, layout.strip(index), Surface.CELL).withDepth(1);
    sprites.add(line.isPossible() ? strip : strip.with(Shade.WRONG));
    if (clue.length == 0) {
      add("clue", index, layout.number(index, 0), written(0, Ink.FAINT), 3);
    }
    for (int run = 0; run < clue.length; run++) {
      Box box = layout.number(index, clue.length - 1 - run);
      boolean ticked = line.isTicked(run);
      Sprite number =
          Sprite.of(
              "clue-" + index + "-" + run, box, written(clue[run], ticked ? Ink.FAINT : Ink.PLAIN));
      sprites.add((ticked ? number.with(Shade.GHOST) : number).withDepth(3).withTag("clue"));
      if (ticked) {
        add("tick", index + "-" + run, box, Look.art("tick"), 4);
      }
    }
  }

  private void drawRules() {
    for (int row = RULE_EVERY; row < sheet.height(); row += RULE_EVERY) {
      Box rule = new Box(layout.left(), layout.top() + row - RULE / 2, sheet.width(), RULE);
      add("rule", "row-" + row, rule, Look.fill(Ink.FAINT), 5);
    }
    for (int column = RULE_EVERY; column < sheet.width(); column += RULE_EVERY) {
      Box rule = new Box(layout.left() + column - RULE / 2, layout.top(), RULE, sheet.height());
      add("rule", "column-" + column, rule, Look.fill(Ink.FAINT), 5);
    }
  }

  private Text name(Spot spot) {
    String key =
        switch (sheet.at(spot)) {
          case Sheet.PAINTED -> "square.painted";
          case Sheet.CROSSED -> "square.crossed";
          default -> "square.blank";
        };
    return Text.of(key, clues.written(spot.row()), clues.written(sheet.height() + spot.column()));
  }

  private void add(String tag, Object id, Box box, Look look, int depth) {
    sprites.add(Sprite.of(tag + "-" + id, box, look).withDepth(depth).withTag(tag));
  }

  private static Look written(int number, Ink ink) {
    return Look.invisible().with(Look.label(Text.plain(number), ink));
  }
}
