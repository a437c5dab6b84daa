/** The card that deals a new game, built from the modes and options that the game declares. */
@NullMarked
package parlour.host.shell.newgame;

import org.jspecify.annotations.NullMarked;
