package parlour.host.shell.content;

import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.catalogue.Catalogues;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Games;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * The rest of the host, as the window sees it. Most calls block, so make them in {@link
 * BackgroundTasks}.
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
    ThemePainter painter) {}
