/** A game with marks, hidden cells and an advisor that does not peek. */
@NullMarked
package parlour.example.minesweeper;

import org.jspecify.annotations.NullMarked;
