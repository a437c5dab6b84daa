/** Writes themes as {@code theme.json} and as zip files. */
@NullMarked
package parlour.host.authoring.write;

import org.jspecify.annotations.NullMarked;
