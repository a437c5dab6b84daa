/** Klondike and FreeCell. */
@NullMarked
package parlour.solitaire;

import org.jspecify.annotations.NullMarked;
