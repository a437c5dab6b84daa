/** Reads a jar before it is installed, and refuses one that is damaged or would do harm. */
@NullMarked
package parlour.host.core.plugin.jar;

import org.jspecify.annotations.NullMarked;
