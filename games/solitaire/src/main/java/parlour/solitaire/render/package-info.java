/** What the cards and piles look like, as sprites. */
@NullMarked
package parlour.solitaire.render;

import org.jspecify.annotations.NullMarked;
