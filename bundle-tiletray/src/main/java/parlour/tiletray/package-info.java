/** The Tile Tray game. */
@NullMarked
package parlour.tiletray;

import org.jspecify.annotations.NullMarked;
