/** Nonogram: pictures that are painted from the runs in their rows and columns. */
@NullMarked
package parlour.nonogram;

import org.jspecify.annotations.NullMarked;
