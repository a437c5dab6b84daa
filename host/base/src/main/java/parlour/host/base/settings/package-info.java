/** The player's preferences, in a file that survives hand editing. */
@Export
@NullMarked
package parlour.host.base.settings;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
