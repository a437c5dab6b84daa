/** The commands. Each is a class, and {@link parlour.host.cli.Commands} lists them. */
@NullMarked
package parlour.host.cli;

import org.jspecify.annotations.NullMarked;
