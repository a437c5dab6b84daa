/** Turns presses, drags and keys into moves, with no JavaFX. */
@NullMarked
package parlour.host.stage.input;

import org.jspecify.annotations.NullMarked;
