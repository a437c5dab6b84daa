/** The board of the play screen, with its keypad, its zoom buttons and their keys. */
@NullMarked
package parlour.host.shell.board;

import org.jspecify.annotations.NullMarked;
