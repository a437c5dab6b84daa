package parlour.host.shell.preferences;

import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.host.base.settings.Setting;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.Language;

/** The settings that the window goes by, as properties. Setting one saves it. */
public final class WindowPreferences {
  /** The size of everything, in percent. */
  public static final Setting<Integer> SCALE = Setting.number("scale", 75, 200, 100);

  /** How fast animations run, in percent. */
  public static final Setting<Integer> SPEED = Setting.number("animationSpeed", 25, 400, 100);

  /** Whether things fade or jump where they would otherwise fly. */
  public static final Setting<Boolean> REDUCED_MOTION = Setting.toggle("reducedMotion", false);

  /** How loud sounds are, in percent. */
  public static final Setting<Integer> VOLUME = Setting.number("volume", 0, 100, 70);

  /** Whether sounds are off. */
  public static final Setting<Boolean> MUTE = Setting.toggle("mute", false);

  /** Whether the window fills the screen. */
  public static final Setting<Boolean> FULL_SCREEN = Setting.toggle("fullScreen", false);

  /** Whether a long pause in a game brings a small hint. */
  public static final Setting<Boolean> NUDGE = Setting.toggle("nudge", true);

  /** The scales that Settings offers and the keys step through. */
  public static final List<Integer> SCALES = List.of(75, 100, 125, 150, 175, 200);

  private final Settings settings;
  private final Property<String> languageChoice;
  private final Property<Integer> scale;
  private final Property<Integer> speed;
  private final Property<Boolean> reducedMotion;
  private final Property<Integer> volume;
  private final Property<Boolean> mute;
  private final Property<Boolean> nudge;
  private final Property<Boolean> fullScreen;
  private final Property<Language> language;

  public WindowPreferences(Settings settings) {
    this.settings = settings;
    this.languageChoice = property(Settings.LANGUAGE);
    this.scale = property(SCALE);
    this.speed = property(SPEED);
    this.reducedMotion = property(REDUCED_MOTION);
    this.volume = property(VOLUME);
    this.mute = property(MUTE);
    this.nudge = property(NUDGE);
    this.fullScreen = property(FULL_SCREEN);
    this.language = new SimpleObjectProperty<>(settings.language());
    languageChoice.addListener((choice, was, is) -> language.setValue(settings.language()));
  }

  /** A new property that starts at a setting's value and saves each change. */
  public <T> Property<T> property(Setting<T> setting) {
    Property<T> property = new SimpleObjectProperty<>(settings.get(setting));
    property.addListener((value, was, is) -> settings.set(setting, is));
    return property;
  }

  /** The language in use. */
  public ObservableValue<Language> language() {
    return language;
  }

  /** See {@link Settings#LANGUAGE}. */
  public Property<String> languageChoice() {
    return languageChoice;
  }

  /** See {@link #SCALE}. */
  public Property<Integer> scale() {
    return scale;
  }

  /** See {@link #SPEED}. */
  public Property<Integer> speed() {
    return speed;
  }

  /** See {@link #REDUCED_MOTION}. */
  public Property<Boolean> reducedMotion() {
    return reducedMotion;
  }

  /** See {@link #VOLUME}. */
  public Property<Integer> volume() {
    return volume;
  }

  /** See {@link #MUTE}. */
  public Property<Boolean> mute() {
    return mute;
  }

  /** How loud sounds are now, from 0 to 1. */
  public double loudness() {
    return mute.getValue() ? 0 : volume.getValue() / 100.0;
  }

  /** See {@link #FULL_SCREEN}. */
  public Property<Boolean> fullScreen() {
    return fullScreen;
  }

  /** See {@link #NUDGE}. */
  public Property<Boolean> nudge() {
    return nudge;
  }
}
