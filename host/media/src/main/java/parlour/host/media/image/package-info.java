/** Rasters, and the picture files that are drawn on them. */
@Export
@NullMarked
package parlour.host.media.image;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
