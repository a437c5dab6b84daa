/** The window's theme, stylesheet and transitions. */
@NullMarked
package parlour.host.shell.appearance;

import org.jspecify.annotations.NullMarked;
