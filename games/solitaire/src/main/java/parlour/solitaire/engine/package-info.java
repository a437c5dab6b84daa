/** The rules, the deals and the notation of positions. */
@NullMarked
package parlour.solitaire.engine;

import org.jspecify.annotations.NullMarked;
