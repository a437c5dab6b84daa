@NullMarked
package parlour.host.shell.focus;

import org.jspecify.annotations.NullMarked;
