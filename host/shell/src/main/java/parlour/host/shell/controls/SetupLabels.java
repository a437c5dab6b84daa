package parlour.host.shell.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.host.base.kind.OptionKind;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealtLevel;
import parlour.host.runtime.Game;

/** What a game calls its setups, options and scores. */
public final class SetupLabels {
  private static final MessageBundle TEXTS = MessageBundle.beside(SetupLabels.class);

  private SetupLabels() {}

  /** The mode, with the level and whichever options differ from their defaults. */
  public static Message name(Game game, Setup setup) {
    return game.info()
        .mode(setup.mode())
        .map(mode -> changes(game, mode, setup).reduce(game.name(mode), SetupLabels::joined))
        .orElse(Message.plain(setup.mode()));
  }

  /** A pack's id and level, or else the {@linkplain #name(Game, Setup) setup}. */
  public static Message name(Game game, Deal deal) {
    return deal.packLevel()
        .map(dealt -> joined(Message.plain(dealt.pack()), level(dealt)))
        .orElseGet(() -> name(game, deal.setup()));
  }

  /** The title of a pack's level, unless that only repeats its number. */
  public static Optional<Message> levelName(int level, String title) {
    return title.isBlank() || title.matches("(?i)(level)?[ #]*0*" + level)
        ? Optional.empty()
        : Optional.of(Message.plain(title));
  }

  /** The number of a pack's level, and its title if it has one. */
  public static Message level(DealtLevel dealt) {
    Message number = level(dealt.number());
    return levelName(dealt.number(), dealt.title())
        .map(name -> joined(number, name))
        .orElse(number);
  }

  /** The level and the options that differ from their defaults, without the mode. */
  public static Message options(Game game, Mode mode, Setup setup) {
    return changes(game, mode, setup).reduce(SetupLabels::joined).orElse(TEXTS.message("standard"));
  }

  /** The label of an option. */
  public static Message option(Game game, Option option) {
    return game.texts().find("option." + option.id()).orElse(Message.plain(option.id()));
  }

  /** The label of one value of an option. */
  public static Message value(Game game, Option option, String value) {
    return switch (OptionKind.of(option)) {
      case TOGGLE -> TEXTS.message(Boolean.parseBoolean(value) ? "on" : "off");
      case RANGE, CHOICE ->
          game.texts().find("option." + option.id() + "." + value).orElse(Message.plain(value));
    };
  }

  /** A level by its number. */
  public static Message level(int level) {
    return TEXTS.message("level", level);
  }

  /** A level's number, and its name if it has one. */
  public static Message level(Game game, Mode mode, int level) {
    return game.texts()
        .find("mode." + mode.id() + ".level." + level)
        .map(name -> joined(level(level), name))
        .orElse(level(level));
  }

  /** What is being played, in a few words: the daily's date, the level, or else the mode. */
  public static Message title(PositionView view) {
    if (view.deal().daily().isPresent()) {
      return TEXTS.message("daily", Formats.date(view.deal().daily().get()));
    }
    if (view.deal().packLevel().isPresent()) {
      return name(view.game(), view.deal());
    }
    return view.mode().levels() > 0
        ? level(view.game(), view.mode(), view.deal().setup().level())
        : view.game().name(view.mode());
  }

  /** Two texts on one line. */
  public static Message joined(Message first, Message second) {
    return TEXTS.message("dotted", first, second);
  }

  private static Stream<Message> changes(Game game, Mode mode, Setup setup) {
    List<Message> changes = new ArrayList<>();
    Setup usual = mode.windowDefaults();
    for (Option option : mode.options()) {
      String value = setup.options().getOrDefault(option.id(), usual.choice(option.id()));
      if (mode.levels() > 0 && option.id().equals(Mode.LEVEL)) {
        changes.add(0, TEXTS.message("level", value));
      } else if (!value.equals(option.defaultValue()) && !value.equals(usual.choice(option.id()))) {
        changes.add(TEXTS.message("option", option(game, option), value(game, option, value)));
      }
    }
    return changes.stream();
  }
}
