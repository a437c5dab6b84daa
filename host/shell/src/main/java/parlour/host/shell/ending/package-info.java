/** The panel that says how a game ended, and what can be done next. */
@NullMarked
package parlour.host.shell.ending;

import org.jspecify.annotations.NullMarked;
