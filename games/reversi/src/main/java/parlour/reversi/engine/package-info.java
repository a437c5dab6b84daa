/** The rules, the notation and the computer's play. */
@NullMarked
package parlour.reversi.engine;

import org.jspecify.annotations.NullMarked;
