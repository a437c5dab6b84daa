/** Localised labels, buttons, icons and layouts, and their stylesheet. */
@NullMarked
package parlour.host.shell.controls;

import org.jspecify.annotations.NullMarked;
