/** The Records screen: what the player has achieved, and the way to each replay. */
@NullMarked
package parlour.host.shell.records;

import org.jspecify.annotations.NullMarked;
