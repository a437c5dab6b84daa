/** Tells a game that took the process down from one that was merely there when it was killed. */
@NullMarked
package parlour.host.core.plugin.blame;

import org.jspecify.annotations.NullMarked;
