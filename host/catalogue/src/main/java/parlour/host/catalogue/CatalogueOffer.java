package parlour.host.catalogue;

import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.plugins.PluginInfo;

/**
 * The newest version of a plug-in that the catalogues hold.
 *
 * @param info as the catalogue states it; the hash is checked on download, and the signer is known
 *     only then
 * @param about a line about it; may be empty
 * @param size of the download in bytes, or 0 if the catalogue does not say
 * @param catalogue the address of the catalogue that offers it
 * @param installed the version that is installed
 * @param isUpdate whether it is newer than that
 */
public record CatalogueOffer(
    PluginInfo info,
    Message about,
    long size,
    String catalogue,
    Optional<String> installed,
    boolean isUpdate) {}
