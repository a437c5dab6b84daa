/** The first screen: a card for each game. */
@NullMarked
package parlour.host.shell.library;

import org.jspecify.annotations.NullMarked;
