/** Sokoban: its rules, level files, solver and generator. */
@NullMarked
package parlour.sokoban;

import org.jspecify.annotations.NullMarked;
