/** Plays many games headless, and sums them up. */
@NullMarked
package parlour.host.cli.simulate;

import org.jspecify.annotations.NullMarked;
