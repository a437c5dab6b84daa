/** Keeps pictures in memory and on disk, so that each is painted once. */
@NullMarked
package parlour.host.art.cache;

import org.jspecify.annotations.NullMarked;
