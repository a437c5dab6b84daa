package parlour.host.shell.settings;

import java.util.List;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.SystemTheme;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Clipboards;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.preferences.WindowPreferences;

/** The preferences. Each takes effect, and is saved, as it changes. */
public final class SettingsScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(SettingsScreen.class);
  private static final double NAMES_WIDTH = 140;

  public SettingsScreen(
      ControlFactory controls,
      WindowPreferences preferences,
      SystemTheme systemTheme,
      Profile profile,
      Toasts toasts,
      ShortcutsDialog shortcuts) {
    super(controls);

    InputFactory inputs = controls.inputs();
    LabelledForm display =
        new LabelledForm(controls, NAMES_WIDTH)
            .line(
                text("language"),
                inputs.choice(
                    preferences.languageChoice(),
                    List.of("system", "en", "zh"),
                    code -> text("language." + code)))
            .line(
                text("scale"),
                inputs.choice(
                    preferences.scale(), WindowPreferences.SCALES, SettingsScreen::percent))
            .line(
                text("system-theme"),
                Layouts.id(
                    "system-theme", inputs.toggle(systemTheme.followed(), text("system-theme"))))
            .line(
                text("full-screen"), inputs.toggle(preferences.fullScreen(), text("full-screen")));
    LabelledForm play =
        new LabelledForm(controls, NAMES_WIDTH)
            .line(
                text("speed"),
                inputs.choice(
                    preferences.speed(),
                    List.of(50, 75, 100, 150, 200, 400),
                    SettingsScreen::percent))
            .line(
                text("reduced-motion"),
                inputs.toggle(preferences.reducedMotion(), text("reduced-motion")))
            .line(
                text("nudge"),
                Layouts.id("nudge", inputs.toggle(preferences.nudge(), text("nudge"))))
            .line(text("volume"), inputs.slider(preferences.volume(), 0, 100, 10, text("volume")))
            .line(text("mute"), inputs.toggle(preferences.mute(), text("mute")));
    String home = profile.home().toString();
    Runnable copy =
        () -> {
          Clipboards.copy(home);
          toasts.confirm(text("copied"));
        };
    LabelledForm rest =
        new LabelledForm(controls, NAMES_WIDTH)
            .line(
                KeyCommand.SHORTCUTS.title(),
                Layouts.id(
                    "keys", controls.button(LineIcon.KEYBOARD, text("keys.open"), shortcuts::show)))
            .line(
                text("home"),
                Layouts.row(
                    Spacing.SMALL,
                    controls.paragraph(Message.plain(home)),
                    controls.iconButton(LineIcon.COPY, text("home.copy"), copy, "quiet")));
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
