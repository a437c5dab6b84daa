/** Matches what a bundle requires against what the host and the libraries provide. */
@Export
@NullMarked
package parlour.host.plugins.resolve;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
