/** The gallery of themes. */
@NullMarked
package parlour.host.shell.themes;

import org.jspecify.annotations.NullMarked;
