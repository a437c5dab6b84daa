/** The rules of 2048, and its position notation. */
@NullMarked
package parlour.game2048.engine;

import org.jspecify.annotations.NullMarked;
