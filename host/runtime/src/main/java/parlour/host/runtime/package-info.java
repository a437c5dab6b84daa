/**
 * The one way to call a game: {@link parlour.host.runtime.GameRuntime}, and the data that crosses
 * it.
 */
@Export
@NullMarked
package parlour.host.runtime;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
