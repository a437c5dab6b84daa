/** The commands. */
@NullMarked
package parlour.host.cli;

import org.jspecify.annotations.NullMarked;
