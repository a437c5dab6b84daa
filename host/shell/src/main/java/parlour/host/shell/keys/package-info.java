/** What the keys do, and how the player changes that. */
@NullMarked
package parlour.host.shell.keys;

import org.jspecify.annotations.NullMarked;
