@NullMarked
package parlour.host.shell.pictures;

import org.jspecify.annotations.NullMarked;
