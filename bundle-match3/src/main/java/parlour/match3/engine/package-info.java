/** The rules of every mode, the levels, and the notation of positions. */
@NullMarked
package parlour.match3.engine;

import org.jspecify.annotations.NullMarked;
