/** The screen on which a game is played. */
@NullMarked
package parlour.host.shell.play;

import org.jspecify.annotations.NullMarked;
