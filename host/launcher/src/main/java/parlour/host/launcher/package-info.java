/** Boots the OSGi framework, and calls the entry point that a bundle registers. */
@NullMarked
package parlour.host.launcher;

import org.jspecify.annotations.NullMarked;
