package parlour.host.runtime;

import java.util.List;

/**
 * The result of a deal or a move.
 *
 * @param beats the pictures on the way to the board, if the move was watched
 */
public record Step(GameState state, List<Beat> beats, BoardSummary board) {}
