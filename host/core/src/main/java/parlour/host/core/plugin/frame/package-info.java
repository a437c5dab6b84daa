/** All that touches the OSGi framework: installing, resolving, and getting a game's service. */
@NullMarked
package parlour.host.core.plugin.frame;

import org.jspecify.annotations.NullMarked;
