/** Tells a game that took the process down from one that was merely there when it was killed. */
@NullMarked
package parlour.host.plugins.blame;

import org.jspecify.annotations.NullMarked;
