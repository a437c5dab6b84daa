/** What is installed, in which state and why, and the ways to change that. */
@Export
@NullMarked
package parlour.host.plugins;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
