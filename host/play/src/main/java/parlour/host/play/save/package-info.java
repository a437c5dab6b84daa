/** Saved games: append-only journals that hold data and nothing else. */
@Export
@NullMarked
package parlour.host.play.save;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
