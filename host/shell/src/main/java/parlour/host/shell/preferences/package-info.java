@NullMarked
package parlour.host.shell.preferences;

import org.jspecify.annotations.NullMarked;
