package parlour.host.shell.frame;

import parlour.host.art.Painter;
import parlour.host.art.Themes;
import parlour.host.core.catalogue.Catalogues;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Games;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.profile.Profile;
import parlour.host.core.records.Records;
import parlour.host.core.settings.Settings;

/**
 * The rest of the host, as the window sees it. Most calls block, so make them in {@link Errands}.
 */
public record Services(
    Profile profile,
    Settings settings,
    Notices notices,
    Games games,
    Playthroughs playthroughs,
    Records records,
    Plugins plugins,
    Catalogues catalogues,
    Themes themes,
    Painter painter) {}
