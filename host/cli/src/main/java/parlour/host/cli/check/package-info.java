/** Plays a game headless, and reports where it breaks the contract. */
@NullMarked
package parlour.host.cli.check;

import org.jspecify.annotations.NullMarked;
