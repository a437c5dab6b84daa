/** Reads {@code theme.json} as people save it, noting what to mend. */
@NullMarked
package parlour.host.art.read;

import org.jspecify.annotations.NullMarked;
