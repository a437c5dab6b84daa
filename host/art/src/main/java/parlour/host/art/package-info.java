/** Turns a look and a theme into a picture. */
@Export
@NullMarked
package parlour.host.art;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
