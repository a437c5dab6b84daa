/** A search for a win, which proves deals and gives hints. */
@NullMarked
package parlour.solitaire.solver;

import org.jspecify.annotations.NullMarked;
