package parlour.host.art.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.media.image.PictureRef;

/**
 * A theme as it was read.
 *
 * @param findings the mistakes, each of which cost one value
 * @param pictures each picture of its own, with the first key that names it
 * @param id the id that its file gives
 * @param version the version that its file gives
 * @param missingParent the id of the theme that it extends, if that could not be had
 */
public record ParsedTheme(
    Theme theme,
    List<ThemeFinding> findings,
    Map<PictureRef, String> pictures,
    Optional<String> id,
    Optional<String> version,
    Optional<String> missingParent) {}
