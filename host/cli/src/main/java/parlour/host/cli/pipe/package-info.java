/** Play by JSON lines, for bots in any language. */
@NullMarked
package parlour.host.cli.pipe;

import org.jspecify.annotations.NullMarked;
