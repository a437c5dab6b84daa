/** The parts that screens are made of: words, icons, controls and their stylesheet. */
@NullMarked
package parlour.host.shell.kit;

import org.jspecify.annotations.NullMarked;
