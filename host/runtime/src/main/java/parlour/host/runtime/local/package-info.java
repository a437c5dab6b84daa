/**
 * Runs a game's code in this process. Only the plug-in loader, {@code check} and {@code simulate}
 * may use it from outside this module.
 */
@Export
@NullMarked
package parlour.host.runtime.local;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
