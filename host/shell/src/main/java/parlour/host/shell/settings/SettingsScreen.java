package parlour.host.shell.settings;

import java.util.List;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Clipboards;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.preferences.WindowPreferences;

/** The preferences. Each takes effect, and is saved, as it changes. */
public final class SettingsScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(SettingsScreen.class);
  private static final double NAMES_WIDTH = 140;

  public SettingsScreen(Shell shell) {
    super(shell);
    WindowPreferences preferences = shell.preferences();
    InputFactory factory = shell.inputs();
    LabelledForm display =
        new LabelledForm(kit, NAMES_WIDTH)
            .line(
                text("language"),
                factory.choice(
                    preferences.languageChoice(),
                    List.of("system", "en", "zh"),
                    code -> text("language." + code)))
            .line(
                text("scale"),
                factory.choice(
                    preferences.scale(), WindowPreferences.SCALES, SettingsScreen::percent))
            .line(
                text("full-screen"), factory.toggle(preferences.fullScreen(), text("full-screen")));
    LabelledForm play =
        new LabelledForm(kit, NAMES_WIDTH)
            .line(
                text("speed"),
                factory.choice(
                    preferences.speed(),
                    List.of(50, 75, 100, 150, 200, 400),
                    SettingsScreen::percent))
            .line(
                text("reduced-motion"),
                factory.toggle(preferences.reducedMotion(), text("reduced-motion")))
            .line(text("volume"), factory.slider(preferences.volume(), 0, 100, 10, text("volume")))
            .line(text("mute"), factory.toggle(preferences.mute(), text("mute")));
    String home = shell.services().profile().home().toString();
    Runnable copy =
        () -> {
          Clipboards.copy(home);
          shell.toasts().confirm(text("copied"));
        };
    LabelledForm rest =
        new LabelledForm(kit, NAMES_WIDTH)
            .line(
                KeyCommand.SHORTCUTS.title(),
                Layouts.id(
                    "keys",
                    kit.button(
                        LineIcon.KEYBOARD, text("keys.open"), () -> ShortcutsDialog.show(shell))))
            .line(
                text("home"),
                Layouts.row(
                    Spacing.SMALL,
                    kit.paragraph(Message.plain(home)),
                    kit.iconButton(LineIcon.COPY, text("home.copy"), copy, "quiet")));
    Layouts.styled(column, "slim");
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
