/** Mixes, compares and parses colours. */
@Export
@NullMarked
package parlour.host.media.colour;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
