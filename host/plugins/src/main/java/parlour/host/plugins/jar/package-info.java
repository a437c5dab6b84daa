/** Reads a jar before it is installed, and refuses one that is damaged or would do harm. */
@Export
@NullMarked
package parlour.host.plugins.jar;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
