package parlour.match3.render;

import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.match3.engine.Piece;

/**
 * How pieces look and what they are called. A special is the theme's piece inside a frame of our
 * own, so that its kind and its power both show in any theme.
 */
final class Pieces {
  // A plain piece leaves room for the jelly or ice around it; a special stands out by its size too.
  private static final double PLAIN_GAP = 0.08;
  private static final double SPECIAL_GAP = 0.02;

  private Pieces() {}

  static Sprite sprite(Piece piece, Box cell) {
    double gap = piece.type() == Piece.Type.PLAIN ? PLAIN_GAP : SPECIAL_GAP;
    return Sprite.of("piece-" + piece.id(), cell.inset(gap), look(piece))
        .withDepth(Depth.PIECE)
        .withTag(tag(piece));
  }

  static Text name(Piece piece) {
    return switch (piece.type()) {
      case PLAIN -> Text.plain(Look.piece(piece.kind()));
      case ROW_STRIPE, COLUMN_STRIPE, BOMB ->
          Text.of("piece." + art(piece), Look.piece(piece.kind()));
      default -> Text.of("piece." + art(piece));
    };
  }

  private static Look look(Piece piece) {
    return switch (piece.type()) {
      case PLAIN -> Look.piece(piece.kind());
      case ROW_STRIPE -> framed(Look.art("row-bands"), piece, Box.UNIT.inset(0.12));
      case COLUMN_STRIPE -> framed(Look.art("column-bands"), piece, Box.UNIT.inset(0.12));
      case BOMB -> framed(Look.art("halo"), piece, new Box(0.17, 0.23, 0.62, 0.62));
      default -> Look.art(art(piece));
    };
  }

  private static Look framed(Look back, Piece piece, Box inside) {
    return back.with(Look.piece(piece.kind()), inside).with(Look.art(art(piece)));
  }

  private static String art(Piece piece) {
    return switch (piece.type()) {
      case ROW_STRIPE -> "row-stripe";
      case COLUMN_STRIPE -> "column-stripe";
      case BOMB -> "bomb";
      case COLOUR_BOMB -> "colour-bomb";
      case LIT_BOMB, LIT_PAIR -> "lit-bomb";
      case KEY -> "key";
      case ROCKET -> "rocket";
      case NONE, PLAIN -> throw new IllegalArgumentException(piece + " has no art of its own");
    };
  }

  private static String tag(Piece piece) {
    return switch (piece.type()) {
      case PLAIN -> "piece";
      case KEY -> "key";
      default -> "special";
    };
  }
}
