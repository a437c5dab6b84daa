@NullMarked
package parlour.host.shell.appearance;

import org.jspecify.annotations.NullMarked;
