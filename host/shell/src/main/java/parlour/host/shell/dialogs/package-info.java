@NullMarked
package parlour.host.shell.dialogs;

import org.jspecify.annotations.NullMarked;
