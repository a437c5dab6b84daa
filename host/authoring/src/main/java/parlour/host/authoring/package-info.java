/** Starts and checks themes. */
@Export
@NullMarked
package parlour.host.authoring;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
