package parlour.host.art.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;

/**
 * A theme as it was read.
 *
 * @param findings the mistakes, each of which cost one value
 * @param pictures the path of each picture that it uses, with the first key that names it
 * @param id the id that its file gives
 * @param version the version that its file gives
 */
public record ParsedTheme(
    Theme theme,
    List<ThemeFinding> findings,
    Map<String, String> pictures,
    Optional<String> id,
    Optional<String> version) {}
