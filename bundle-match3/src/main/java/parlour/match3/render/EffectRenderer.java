package parlour.match3.render;

import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.match3.engine.Board;
import parlour.match3.engine.Effect;

/**
 * Draws the short-lived sprites of a beat. Each one's tag picks its script in animations.json.
 *
 * @param move the move's number, which keeps these keys apart from those that linger from the last
 */
record EffectRenderer(BoardGeometry geometry, int move) {
  private static final double WIDEST_BANNER = 4.4;

  /** Where the picture of the rocket points, in degrees clockwise from straight up. */
  private static final int ROCKET_HEADING = 45;

  List<Sprite> draw(Effect effect) {
    return switch (effect.type()) {
      case FALLING -> List.of();
      case MERGING -> List.of(ghost(effect, 0.25, "merging").withDepth(Depth.MERGING));
      case PRIMED -> List.of(ghost(effect, -0.1, "primed").withDepth(Depth.BLAST));
      case ROW_BEAM -> rowBeams(effect);
      case COLUMN_BEAM -> columnBeams(effect);
      case EXPLOSION -> blast(effect, "explosion", cell(effect).inset(-effect.value() - 0.2));
      case FLIGHT -> List.of(flight(effect));
      case BURST -> blast(effect, "burst", cell(effect).inset(-0.5));
      case HAMMER -> blast(effect, "hammer", cell(effect).inset(-0.25).shift(0.3, -0.1));
      case MORE_MOVES -> banner(effect, "news", Text.of("banner.more-moves", effect.value()));
      case SPARK -> blast(effect, "spark", cell(effect).inset(0.1));
      case RAINBOW -> blast(effect, "rainbow", cell(effect).inset(-2));
      case POINTS -> List.of(points(effect));
      case COMBO -> banner(effect, "combo", Text.of("banner.combo", effect.value()));
      case SHUFFLE -> banner(effect, "news", Text.of("banner.shuffle"));
      case FINALE -> banner(effect, "news", Text.of("banner.finale"));
      case TIME_UP -> banner(effect, "news", Text.of("banner.time-up"));
    };
  }

  /** A piece that has left the board, under its old key so that it moves on from where it was. */
  private Sprite ghost(Effect effect, double inset, String tag) {
    return Pieces.sprite(effect.piece(), cell(effect).inset(inset)).withTag(tag);
  }

  private Sprite flight(Effect effect) {
    return sprite(effect, "flight", cell(effect), Look.art("rocket"), Depth.BLAST)
        .withRotation(effect.value() - ROCKET_HEADING);
  }

  private List<Sprite> rowBeams(Effect effect) {
    Board board = geometry.board();
    return lanes(board.row(effect.cell()), effect.value(), board.rows())
        .mapToObj(row -> beam("row-beam", row, geometry.row(row)))
        .toList();
  }

  private List<Sprite> columnBeams(Effect effect) {
    Board board = geometry.board();
    return lanes(board.column(effect.cell()), effect.value(), board.columns())
        .mapToObj(column -> beam("column-beam", column, geometry.column(column)))
        .toList();
  }

  private static IntStream lanes(int middle, int reach, int count) {
    return IntStream.rangeClosed(Math.max(0, middle - reach), Math.min(count - 1, middle + reach));
  }

  /** A beam is known by its lane, so that stripes that fire along one lane share one sprite. */
  private static Sprite beam(String name, int lane, Box box) {
    return Sprite.of(name + "-" + lane, box, Look.art(name)).withDepth(Depth.BLAST).withTag(name);
  }

  private List<Sprite> blast(Effect effect, String name, Box box) {
    return List.of(sprite(effect, name, box, Look.art(name), Depth.BLAST));
  }

  private Sprite points(Effect effect) {
    Box box = Box.around(cell(effect).centreX(), cell(effect).centreY(), 1.2, 0.5);
    // Points rise, so those of the top row start lower to stay in sight.
    Box inSight = box.shift(0, Math.max(0, 1 - box.y()));
    Look label = Look.label(Text.of("points", effect.value()));
    return sprite(effect, "points", inSight, label, Depth.POINTS);
  }

  private List<Sprite> banner(Effect effect, String tag, Text words) {
    Box whole = geometry.whole();
    boolean isCombo = effect.type() == Effect.Type.COMBO;
    double width = Math.min(WIDEST_BANNER, whole.width() * 0.8) * (isCombo ? 0.72 : 1.1);
    Box middle = Box.around(whole.centreX(), whole.centreY(), width, width / 4);
    // A combo keeps to the top, away from the cascade that the player is watching.
    Box box = isCombo ? middle.shift(0, 0.08 - middle.y()) : middle;
    Look look = Look.art("banner").with(Look.label(words), new Box(0.16, 0.17, 0.68, 0.54));
    return List.of(sprite(effect, tag, box, look, Depth.BANNER));
  }

  private Sprite sprite(Effect effect, String tag, Box box, Look look, int depth) {
    return Sprite.of(tag + "-" + move + "-" + effect.id(), box, look).withDepth(depth).withTag(tag);
  }

  private Box cell(Effect effect) {
    return geometry.box(effect.cell());
  }
}
