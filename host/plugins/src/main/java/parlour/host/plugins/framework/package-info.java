/** All that touches the OSGi framework: installing, resolving, and getting a game's service. */
@Export
@NullMarked
package parlour.host.plugins.framework;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
