/** Routes, and the stack of open screens. */
@NullMarked
package parlour.host.shell.navigation;

import org.jspecify.annotations.NullMarked;
