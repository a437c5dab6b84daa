package parlour.host.shell.frame;

import java.time.LocalDate;
import java.util.Optional;
import parlour.host.core.deal.Deal;
import parlour.host.core.game.Game;
import parlour.host.core.play.Playthrough;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.play.Replay;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Icon;

/** Somewhere to go. */
public sealed interface Place {
  /** The screens that have a tab. */
  enum Section implements Place {
    LIBRARY(Icon.GAMES),
    DAILY(Icon.CALENDAR),
    RECORDS(Icon.TROPHY),
    THEMES(Icon.THEME),
    PLUGINS(Icon.PLUG),
    SETTINGS(Icon.SETTINGS);

    private final Icon icon;

    Section(Icon icon) {
      this.icon = icon;
    }

    /** The picture on its tab. */
    public Icon icon() {
      return icon;
    }

    /** The command that goes there, whose title is the tab's. */
    public Command command() {
      return Command.valueOf(name());
    }
  }

  /** A game's table. */
  sealed interface AtTable extends Place {
    /** The game's id. */
    String game();

    /** Resumes or deals the game. It blocks, and may refuse. */
    Playthrough open(Playthroughs playthroughs, Game game);
  }

  /**
   * The game in progress, or a new one if there is none.
   *
   * @param mode whose game to continue; if empty, the one played last
   */
  record Continue(String game, Optional<String> mode) implements AtTable {
    @Override
    public Playthrough open(Playthroughs playthroughs, Game game) {
      return mode.flatMap(game.info()::mode)
          .map(known -> playthroughs.resumeOrStart(game, known))
          .orElseGet(() -> playthroughs.resumeOrStart(game));
    }
  }

  /** A new game. */
  record NewGame(Deal deal) implements AtTable {
    @Override
    public String game() {
      return deal.game();
    }

    @Override
    public Playthrough open(Playthroughs playthroughs, Game game) {
      return playthroughs.start(game, deal);
    }
  }

  /** The daily deal of a date, continued if it was begun. */
  record DailyDeal(String game, LocalDate date) implements AtTable {
    @Override
    public Playthrough open(Playthroughs playthroughs, Game game) {
      return playthroughs.daily(game, date);
    }
  }

  /** A game that is open already; the table takes it over, and closes it. */
  record Given(Playthrough playthrough) implements AtTable {
    @Override
    public String game() {
      return playthrough.view().game().id();
    }

    @Override
    public Playthrough open(Playthroughs playthroughs, Game game) {
      return playthrough;
    }
  }

  /** A replay that is open already; its screen takes it over, and closes it. */
  record Watch(Replay replay) implements Place {}
}
