/** The rules of Tile Tray, its layouts and notation, and the search that proves each deal. */
@NullMarked
package parlour.tiletray.engine;

import org.jspecify.annotations.NullMarked;
