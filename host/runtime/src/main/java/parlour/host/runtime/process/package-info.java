/** Runs a game in a process of its own, in a sandbox where the system has one. */
@Export
@NullMarked
package parlour.host.runtime.process;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
