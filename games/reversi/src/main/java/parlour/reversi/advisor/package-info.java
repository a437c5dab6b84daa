/** Hints. */
@NullMarked
package parlour.reversi.advisor;

import org.jspecify.annotations.NullMarked;
