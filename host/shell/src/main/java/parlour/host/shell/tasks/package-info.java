@NullMarked
package parlour.host.shell.tasks;

import org.jspecify.annotations.NullMarked;
