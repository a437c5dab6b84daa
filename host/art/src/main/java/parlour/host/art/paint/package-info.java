/** Paints looks, scenes and backdrops. */
@Export
@NullMarked
package parlour.host.art.paint;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
