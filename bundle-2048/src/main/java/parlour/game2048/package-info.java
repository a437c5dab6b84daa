/** The 2048 game. */
@NullMarked
package parlour.game2048;

import org.jspecify.annotations.NullMarked;
