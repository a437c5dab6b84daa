/** Where each tile is drawn, and how much of it a player may see. */
@NullMarked
package parlour.tiletray.render;

import org.jspecify.annotations.NullMarked;
