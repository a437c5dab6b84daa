/** The Settings screen, and the sheet that shows and changes the keys. */
@NullMarked
package parlour.host.shell.settings;

import org.jspecify.annotations.NullMarked;
