/** Reads and writes catalogues, and fetches what they offer. */
@NullMarked
package parlour.host.catalogue.index;

import org.jspecify.annotations.NullMarked;
