/** Telling other parts of the host, and the player, that something happened. */
@Export
@NullMarked
package parlour.host.base.event;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
