/** Boots the framework: the only code outside OSGi. */
@NullMarked
package parlour.host.launcher;

import org.jspecify.annotations.NullMarked;
