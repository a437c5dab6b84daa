/** The Match-3 game. */
@NullMarked
package parlour.match3;

import org.jspecify.annotations.NullMarked;
