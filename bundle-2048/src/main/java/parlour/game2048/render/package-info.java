/** What a board of 2048 looks like. */
@NullMarked
package parlour.game2048.render;

import org.jspecify.annotations.NullMarked;
