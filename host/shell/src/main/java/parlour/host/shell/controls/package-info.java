/** The parts that screens are made of: words, icons, controls and their stylesheet. */
@NullMarked
package parlour.host.shell.controls;

import org.jspecify.annotations.NullMarked;
