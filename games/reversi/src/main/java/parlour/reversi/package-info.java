/** Reversi, against the computer or for two players. */
@NullMarked
package parlour.reversi;

import org.jspecify.annotations.NullMarked;
