/** Computes where every sprite is at every instant, with no JavaFX and no clock of its own. */
@NullMarked
package parlour.host.stage.animation;

import org.jspecify.annotations.NullMarked;
