package parlour.host.base.kind;

import parlour.api.Move;

/** The kinds of {@link Move}, for switches that must miss none. */
public enum MoveKind {
  TAP(Move.Tap.class),
  MARK(Move.Mark.class),
  SWAP(Move.Swap.class),
  DRAG(Move.Drag.class),
  SLIDE(Move.Slide.class),
  USE(Move.Use.class),
  USE_AT(Move.UseAt.class),
  STROKE(Move.Stroke.class),
  TYPE(Move.Type.class),
  TICK(Move.Tick.class);

  private static final MoveKind[] ALL = values();

  private final Class<? extends Move> type;

  MoveKind(Class<? extends Move> type) {
    this.type = type;
  }

  /** The kind of a move. */
  public static MoveKind of(Move move) {
    for (MoveKind kind : ALL) {
      if (kind.type.isInstance(move)) {
        return kind;
      }
    }
    throw new AssertionError(move);
  }

  Class<?> type() {
    return type;
  }
}
