/** The dialog that says how to play. */
@NullMarked
package parlour.host.shell.rules;

import org.jspecify.annotations.NullMarked;
