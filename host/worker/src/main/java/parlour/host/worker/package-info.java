/** What runs in a game's own process: it loads the game, and answers the host's requests. */
@NullMarked
package parlour.host.worker;

import org.jspecify.annotations.NullMarked;
