package parlour.host.shell.navigation;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.Replay;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealtLevel;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.keys.KeyCommand;

/** Somewhere to go. */
public sealed interface Route {
  /** The screens that have a tab. */
  enum Section implements Route {
    LIBRARY(LineIcon.GAMES),
    DAILY(LineIcon.CALENDAR),
    RECORDS(LineIcon.TROPHY),
    THEMES(LineIcon.THEME),
    PLUGINS(LineIcon.PLUG),
    SETTINGS(LineIcon.SETTINGS);

    private final LineIcon icon;

    Section(LineIcon icon) {
      this.icon = icon;
    }

    /** The picture on its tab. */
    public LineIcon icon() {
      return icon;
    }

    /** The command that goes there, whose title is the tab's. */
    public KeyCommand command() {
      return KeyCommand.valueOf(name());
    }
  }

  /** The play screen of a game. */
  sealed interface PlayRoute extends Route {
    /** The game's id. */
    String game();

    /** Resumes or deals the game. It blocks, and may throw. */
    Playthrough open(Playthroughs playthroughs, Records records, Games games, Game game);
  }

  /**
   * The game in progress, or a new one if there is none.
   *
   * @param mode whose game to continue; if empty, the one played last
   */
  record ContinueGame(String game, Optional<String> mode) implements PlayRoute {
    @Override
    public Playthrough open(Playthroughs playthroughs, Records records, Games games, Game game) {
      return mode.flatMap(game.info()::mode)
          .map(known -> playthroughs.resumeOrStart(game, known))
          .orElseGet(() -> playthroughs.resumeOrStart(game));
    }
  }

  /**
   * What {@link NextGame} chooses.
   *
   * @param mode the mode to play; if empty, the one played last, or else the featured one
   */
  record PlayNext(String game, Optional<String> mode) implements PlayRoute {
    @Override
    public Playthrough open(Playthroughs playthroughs, Records records, Games games, Game game) {
      GameResults results = records.of(game.id());
      return mode.flatMap(game.info()::mode)
          .map(known -> NextGame.in(known, playthroughs.peek(game, known), results))
          .orElseGet(
              () ->
                  NextGame.of(
                      games, game, playthroughs.preview(game).saved(), playthroughs, results))
          .open(playthroughs, game);
    }
  }

  /**
   * A new game.
   *
   * @param withLessons false for a deal that the command line asked for
   */
  record NewGame(Deal deal, boolean withLessons) implements PlayRoute {
    /** A new game that was chosen in the window. */
    public NewGame(Deal deal) {
      this(deal, true);
    }

    @Override
    public String game() {
      return deal.game();
    }

    @Override
    public Playthrough open(Playthroughs playthroughs, Records records, Games games, Game game) {
      return playthroughs.start(game, deal);
    }
  }

  /** The daily deal of a date, continued if it was begun. */
  record DailyDeal(String game, LocalDate date) implements PlayRoute {
    @Override
    public Playthrough open(Playthroughs playthroughs, Records records, Games games, Game game) {
      return playthroughs.daily(game, date);
    }
  }

  /** A game that is open already; the play screen takes it over, and closes it. */
  record AlreadyOpen(Playthrough playthrough) implements PlayRoute {
    @Override
    public String game() {
      return playthrough.view().game().id();
    }

    @Override
    public Playthrough open(Playthroughs playthroughs, Records records, Games games, Game game) {
      return playthrough;
    }
  }

  /**
   * The map of a mode's levels, or of a pack's.
   *
   * @param mode if empty, the one that packs are played in
   * @param pack if empty or not installed, the mode's own levels, or else its first pack
   */
  record LevelMap(String game, Optional<String> mode, Optional<String> pack) implements Route {
    /** The map of a mode. */
    public LevelMap(String game, String mode) {
      this(game, Optional.of(mode), Optional.empty());
    }

    /** The map of a pack. */
    public static LevelMap ofPack(String game, String pack) {
      return new LevelMap(game, Optional.empty(), Optional.of(pack));
    }

    /** The map that a game was dealt from. */
    public static LevelMap of(Deal deal) {
      return new LevelMap(
          deal.game(), Optional.of(deal.setup().mode()), deal.packLevel().map(DealtLevel::pack));
    }
  }

  /**
   * The studio, on a draft.
   *
   * @param folder where its pictures came from, and so where to offer to export it
   */
  record EditTheme(ThemeDraft draft, Optional<Path> folder) implements Route {}

  /** A replay that is open already; its screen takes it over, and closes it. */
  record WatchReplay(Replay replay) implements Route {}
}
