/** Keyboard focus: traversal, the focus ring, and scrolling by keys. */
@NullMarked
package parlour.host.shell.focus;

import org.jspecify.annotations.NullMarked;
