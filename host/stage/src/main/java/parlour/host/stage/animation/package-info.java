/** Where every sprite is at every instant, worked out with no toolkit and no clock. */
@NullMarked
package parlour.host.stage.animation;

import org.jspecify.annotations.NullMarked;
