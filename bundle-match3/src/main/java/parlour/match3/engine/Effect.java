package parlour.match3.engine;

/**
 * Something that a beat shows and the rules never read.
 *
 * @param id the same in each beat that shows this effect, and different for any other of the move
 * @param value what its type says
 * @param piece the piece that it shows, if its type has one
 */
public record Effect(Type type, int id, int cell, int value, Piece piece) {
  /** What is shown. */
  public enum Type {
    /** The cell's piece is still {@code value} rows above it. */
    FALLING,
    /** A cleared piece is drawn into the special that it made. */
    MERGING,
    /** A special that was hit is about to fire. */
    PRIMED,
    /** A beam along the row, and {@code value} rows to either side. */
    ROW_BEAM,
    /** A beam along the column, and {@code value} columns to either side. */
    COLUMN_BEAM,
    /** An explosion that reaches {@code value} cells each way. */
    EXPLOSION,
    /** A rocket in flight, heading {@code value} degrees clockwise from straight up. */
    FLIGHT,
    /** The burst of a rocket. */
    BURST,
    /** The hammer comes down. */
    HAMMER,
    /** A spark on its way from a colour bomb to a piece. */
    SPARK,
    /** The rainbow of two colour bombs. */
    RAINBOW,
    /** The {@code value} points that were just earned. */
    POINTS,
    /** Announces a combo of {@code value}. */
    COMBO,
    /** Announces a reshuffle. */
    SHUFFLE,
    /** Announces {@code value} more moves. */
    MORE_MOVES,
    /** Announces the bonus for spare moves. */
    FINALE,
    /** Announces the end of blitz. */
    TIME_UP
  }
}
