/** The daily deal, with its calendar and streak. */
@NullMarked
package parlour.host.shell.daily;

import org.jspecify.annotations.NullMarked;
