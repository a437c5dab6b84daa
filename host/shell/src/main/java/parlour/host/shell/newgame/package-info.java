/** The new-game dialog, built from the modes and options that a game declares. */
@NullMarked
package parlour.host.shell.newgame;

import org.jspecify.annotations.NullMarked;
