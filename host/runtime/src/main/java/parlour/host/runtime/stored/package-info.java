/** What is known of a game before its code runs: its stored description, and its jar's files. */
@Export
@NullMarked
package parlour.host.runtime.stored;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
