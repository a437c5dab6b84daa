/** The goals, limit, score and tallies that are shown around the board. */
@NullMarked
package parlour.host.shell.hud;

import org.jspecify.annotations.NullMarked;
