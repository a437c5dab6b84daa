/** Reads JSON files that people edit, naming the path of each mistake. */
@NullMarked
package parlour.host.art.json;

import org.jspecify.annotations.NullMarked;
