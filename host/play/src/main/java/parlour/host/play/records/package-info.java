/** What each playthrough came to, and the bests and streaks that follow. */
@Export
@NullMarked
package parlour.host.play.records;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
