/** Writes themes as {@code theme.json} and as zip files. */
@NullMarked
package parlour.host.art.write;

import org.jspecify.annotations.NullMarked;
