/** What a board and the effects of a move look like, as sprites. */
@NullMarked
package parlour.match3.render;

import org.jspecify.annotations.NullMarked;
