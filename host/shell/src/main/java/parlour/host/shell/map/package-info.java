/** The map of a mode with levels: chapters along a path. */
@NullMarked
package parlour.host.shell.map;

import org.jspecify.annotations.NullMarked;
