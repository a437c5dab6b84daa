/** Reads {@code theme.json} as people save it, and collects its mistakes. */
@Export
@NullMarked
package parlour.host.art.read;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
