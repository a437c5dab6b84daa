/** Sudoku: graded puzzles, pencil marks, and hints that explain themselves. */
@NullMarked
package parlour.sudoku;

import org.jspecify.annotations.NullMarked;
