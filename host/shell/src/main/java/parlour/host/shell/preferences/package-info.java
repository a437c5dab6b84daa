/** The settings of the window, as JavaFX properties. */
@NullMarked
package parlour.host.shell.preferences;

import org.jspecify.annotations.NullMarked;
