/** The window and its screens. */
@NullMarked
package parlour.host.shell;

import org.jspecify.annotations.NullMarked;
