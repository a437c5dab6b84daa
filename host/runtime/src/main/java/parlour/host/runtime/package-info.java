/** A loaded game, and the guard that keeps its faults to itself. */
@Export
@NullMarked
package parlour.host.runtime;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
