/** Lists and reads the files of a folder or an archive, as people really have them. */
@NullMarked
package parlour.host.authoring.source;

import org.jspecify.annotations.NullMarked;
