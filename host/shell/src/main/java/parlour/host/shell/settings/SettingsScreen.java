package parlour.host.shell.settings;

import java.util.List;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Clipboards;
import parlour.host.shell.frame.Page;
import parlour.host.shell.frame.Preferences;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Form;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** The preferences. Each takes effect, and is saved, as it changes. */
public final class SettingsScreen extends Page {
  private static final Phrasebook TEXTS = Phrasebook.beside(SettingsScreen.class);
  private static final double NAMES_WIDTH = 140;

  public SettingsScreen(Shell shell) {
    super(shell);
    Preferences preferences = shell.preferences();
    Inputs inputs = shell.inputs();
    Form display =
        new Form(kit, NAMES_WIDTH)
            .line(
                text("language"),
                inputs.choice(
                    preferences.languageChoice(),
                    List.of("system", "en", "zh"),
                    code -> text("language." + code)))
            .line(
                text("scale"),
                inputs.choice(preferences.scale(), Preferences.SCALES, SettingsScreen::percent))
            .line(
                text("full-screen"), inputs.toggle(preferences.fullScreen(), text("full-screen")));
    Form play =
        new Form(kit, NAMES_WIDTH)
            .line(
                text("speed"),
                inputs.choice(
                    preferences.speed(),
                    List.of(50, 75, 100, 150, 200, 400),
                    SettingsScreen::percent))
            .line(
                text("reduced-motion"),
                inputs.toggle(preferences.reducedMotion(), text("reduced-motion")))
            .line(text("volume"), inputs.slider(preferences.volume(), 0, 100, 10, text("volume")))
            .line(text("mute"), inputs.toggle(preferences.mute(), text("mute")));
    String home = shell.services().profile().home().toString();
    Runnable copy =
        () -> {
          Clipboards.copy(home);
          shell.toasts().say(text("copied"));
        };
    Form rest =
        new Form(kit, NAMES_WIDTH)
            .line(
                Command.SHORTCUTS.title(),
                Layout.id(
                    "keys",
                    kit.button(Icon.KEYBOARD, text("keys.open"), () -> ShortcutSheet.show(shell))))
            .line(
                text("home"),
                Layout.row(
                    Space.SMALL,
                    kit.paragraph(Message.plain(home)),
                    kit.iconButton(Icon.COPY, text("home.copy"), copy, "quiet")));
    Layout.styled(column, "slim");
    column
        .getChildren()
        .addAll(
            panel(text("display"), display), panel(text("play"), play), panel(text("rest"), rest));
  }

  private static Message text(String key) {
    return TEXTS.message(key);
  }

  private static Message percent(int value) {
    return Message.plain(value + "%");
  }
}
