/** The screen that plays a game back. */
@NullMarked
package parlour.host.shell.replay;

import org.jspecify.annotations.NullMarked;
