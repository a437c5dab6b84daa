/** The Settings screen, and the dialog that shows and changes the keys. */
@NullMarked
package parlour.host.shell.settings;

import org.jspecify.annotations.NullMarked;
