/** Decides which revision of each plug-in should run. Nothing here has a side effect. */
@NullMarked
package parlour.host.plugins.plan;

import org.jspecify.annotations.NullMarked;
