/**
 * Enums of the API's sealed types. Java 17 checks that a switch covers an enum, but not a sealed
 * type, so code that depends on the kind switches on these, with no default.
 */
@Export
@NullMarked
package parlour.host.base.kind;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
