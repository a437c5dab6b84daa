package parlour.host.base.kind;

import parlour.api.Look;
import parlour.api.Surface;

/** The kinds of {@link Look}, for switches that must miss none. */
public enum LookKind {
  SURFACE(Surface.class),
  PIECE(Look.Piece.class),
  RANK(Look.Rank.class),
  ART(Look.Art.class),
  LABEL(Look.Label.class),
  STACK(Look.Stack.class),
  FILL(Look.Fill.class),
  LINE(Look.Line.class),
  SHAPED_BOARD(Look.ShapedBoard.class),
  INVISIBLE(Look.Invisible.class);

  private static final LookKind[] ALL = values();

  private final Class<? extends Look> type;

  LookKind(Class<? extends Look> type) {
    this.type = type;
  }

  /** The kind of a look. */
  public static LookKind of(Look look) {
    for (LookKind kind : ALL) {
      if (kind.type.isInstance(look)) {
        return kind;
      }
    }
    throw new AssertionError(look);
  }

  Class<?> type() {
    return type;
  }
}
