/** How a command opens the window, or reaches the one that is open. */
@Export
@NullMarked
package parlour.host.cli.window;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
