package parlour.host.runtime;

import java.util.List;
import java.util.Optional;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Standing;

/**
 * All that a game says about one state.
 *
 * @param moves the legal moves
 * @param position the typed form, if the game has a notation
 */
public record BoardSummary(
    Standing standing, List<Move> moves, Scene scene, Optional<String> position) {}
