/** The Plug-ins screen, and installing from files and catalogues. */
@NullMarked
package parlour.host.shell.plugins;

import org.jspecify.annotations.NullMarked;
