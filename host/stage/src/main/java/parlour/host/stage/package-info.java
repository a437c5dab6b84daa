/** The board: it shows a game's scenes, animates between them, and turns input into moves. */
@Export
@NullMarked
package parlour.host.stage;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
