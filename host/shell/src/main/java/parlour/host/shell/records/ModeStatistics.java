package parlour.host.shell.records;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.LevelProgress;
import parlour.host.shell.controls.Formats;

/** The totals of one mode. Only those that apply to it are shown. */
final class ModeStatistics {
  private static final MessageBundle TEXTS = MessageBundle.beside(ModeStatistics.class);

  /** A total, and the key of its name. */
  record Statistic(String key, Message value) {
    Message name() {
      return TEXTS.message(key);
    }
  }

  private ModeStatistics() {}

  static List<Statistic> of(Mode mode, GameResults results) {
    List<Statistic> all = new ArrayList<>();
    if (mode.levels() > 0) {
      LevelProgress progress = results.progress(mode);
      all.add(new Statistic("levels-won", share(progress.levelsWon(), mode.levels())));
      if (progress.totalStars() > 0) {
        all.add(new Statistic("stars", share(progress.totalStars(), 3L * mode.levels())));
      }
    } else {
      results
          .withoutPacks()
          .best(mode)
          .ifPresent(
              best ->
                  all.add(
                      new Statistic("best", Message.plain(Formats.result(mode, best.value())))));
    }
    all.add(new Statistic("games", Formats.of(results.results().size())));
    // A mode does not declare whether it can be won, so only a win shows that.
    if (mode.levels() == 0 && results.wins() > 0) {
      all.add(new Statistic("wins", Formats.of(results.wins())));
      all.add(new Statistic("streak", Formats.of(results.streak().current())));
      all.add(new Statistic("longest", Formats.of(results.streak().longest())));
    }
    all.add(new Statistic("time", Formats.duration(results.time().toSeconds())));
    return all;
  }

  private static Message share(long part, long whole) {
    return Message.plain(Formats.number(part) + " / " + Formats.number(whole));
  }
}
