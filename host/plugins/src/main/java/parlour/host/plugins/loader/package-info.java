/** Carries the activation plan out, and offers the result as services. */
@NullMarked
package parlour.host.plugins.loader;

import org.jspecify.annotations.NullMarked;
