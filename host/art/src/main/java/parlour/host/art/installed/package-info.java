/** Keeps the installed themes, and knows which is in force. */
@NullMarked
package parlour.host.art.installed;

import org.jspecify.annotations.NullMarked;
