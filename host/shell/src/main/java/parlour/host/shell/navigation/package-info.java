@NullMarked
package parlour.host.shell.navigation;

import org.jspecify.annotations.NullMarked;
