/** A game that runs on the host's clock. */
@NullMarked
package parlour.example.snake;

import org.jspecify.annotations.NullMarked;
