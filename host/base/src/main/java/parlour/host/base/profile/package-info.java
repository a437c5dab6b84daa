/** The player's folder, and reading and writing the files in it safely. */
@Export
@NullMarked
package parlour.host.base.profile;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
