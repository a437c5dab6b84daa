package parlour.match3.engine;

import java.util.List;
import parlour.api.Status;

/**
 * The state of a game.
 *
 * @param effects what a beat shows beside the board; none in a position that is played from
 */
public record Game(Terms terms, Board board, Tally tally, Status status, List<Effect> effects) {}
