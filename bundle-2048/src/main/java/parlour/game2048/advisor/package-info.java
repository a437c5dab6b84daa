/**
 * Hints for 2048: a search over slides and spawns, guided by a network that taught itself to play.
 */
@NullMarked
package parlour.game2048.advisor;

import org.jspecify.annotations.NullMarked;
