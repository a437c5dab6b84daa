/** Rasters, and the picture files that are drawn on them. */
@NullMarked
package parlour.host.art.image;

import org.jspecify.annotations.NullMarked;
