/** Boards and pictures of games, in the player's theme. */
@NullMarked
package parlour.host.shell.pictures;

import org.jspecify.annotations.NullMarked;
