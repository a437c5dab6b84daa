/** Hints, and the verdict on whether a position can still be won. */
@NullMarked
package parlour.tiletray.advisor;

import org.jspecify.annotations.NullMarked;
