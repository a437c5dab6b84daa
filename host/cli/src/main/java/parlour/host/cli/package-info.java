/** The commands. Each is a class, and {@link parlour.host.cli.ParlourCommand} lists them. */
@NullMarked
package parlour.host.cli;

import org.jspecify.annotations.NullMarked;
