/** The board as sprites. */
@NullMarked
package parlour.reversi.render;

import org.jspecify.annotations.NullMarked;
