/** Modal dialogs, toasts, file choosers and the clipboard. */
@NullMarked
package parlour.host.shell.dialogs;

import org.jspecify.annotations.NullMarked;
