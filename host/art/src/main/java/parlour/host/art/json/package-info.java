/** Reads JSON files that people edit, naming the path of each mistake. */
@Export
@NullMarked
package parlour.host.art.json;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
