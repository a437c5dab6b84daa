package parlour.host.shell.daily;

import java.time.LocalDate;
import java.util.Optional;
import javafx.scene.Node;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Medal;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.MedalIcon;
import parlour.host.shell.controls.SetupLabels;

/** How a day's deal went, as a small picture and in words. */
record DayMark(LocalDate date, Optional<Medal> medal, boolean earned, boolean begun) {
  private static final MessageBundle TEXTS = MessageBundle.beside(DayMark.class);

  static DayMark of(Game game, GameResults results, LocalDate date) {
    return new DayMark(
        date,
        results.medal(game.info(), date),
        results.isEarned(date),
        !results.onDay(date).results().isEmpty());
  }

  /** The medal, a tick for a day earned without one, or dots for one begun. */
  Optional<Node> icon(double size) {
    if (medal.isPresent()) {
      return Optional.of(MedalIcon.of(medal.get(), size));
    }
    return earned
        ? Optional.of(Layouts.styled(LineIcon.CHECK.node(size), "good"))
        : begun ? Optional.of(LineIcon.MORE.node(size)) : Optional.empty();
  }

  Message state() {
    return medal
        .map(MedalIcon::name)
        .orElse(TEXTS.message(earned ? "day.finished" : begun ? "day.begun" : "day.unplayed"));
  }

  Message description() {
    return SetupLabels.joined(Formats.date(date), state());
  }
}
