/** The services with which themes are started, checked, edited and exported. */
@NullMarked
package parlour.host.authoring.service;

import org.jspecify.annotations.NullMarked;
