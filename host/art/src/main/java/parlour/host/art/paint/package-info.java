/** Paints looks, scenes and backdrops. */
@NullMarked
package parlour.host.art.paint;

import org.jspecify.annotations.NullMarked;
