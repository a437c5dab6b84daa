/** The screen on which a game is played. */
@NullMarked
package parlour.host.shell.table;

import org.jspecify.annotations.NullMarked;
