/** Localised messages, kept as keys until the language is known. */
@Export
@NullMarked
package parlour.host.base.text;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
