/** Games in progress: moves, undo, saving, advice and the clock, for any game. */
@Export
@NullMarked
package parlour.host.play;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
