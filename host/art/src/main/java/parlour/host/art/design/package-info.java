/** What a theme gives each role, as plain data. */
@Export
@NullMarked
package parlour.host.art.design;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
