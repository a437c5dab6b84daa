/** Reads {@code theme.json} as people save it, and collects its mistakes. */
@NullMarked
package parlour.host.art.read;

import org.jspecify.annotations.NullMarked;
