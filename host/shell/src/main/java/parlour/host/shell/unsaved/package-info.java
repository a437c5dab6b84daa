/** Shows that something could not be written, and asks before quitting then. */
@NullMarked
package parlour.host.shell.unsaved;

import org.jspecify.annotations.NullMarked;
