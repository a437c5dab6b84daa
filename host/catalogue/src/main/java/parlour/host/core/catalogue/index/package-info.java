/** Keeps the class name of a command that release 1.0 documented. */
@NullMarked
package parlour.host.core.catalogue.index;

import org.jspecify.annotations.NullMarked;
