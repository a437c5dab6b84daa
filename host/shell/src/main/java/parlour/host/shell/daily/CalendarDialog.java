package parlour.host.shell.daily;

import java.time.LocalDate;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Streak;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.keys.KeyCommand;

/** One game's streaks and its month of dailies, where a past day can be picked. */
public final class CalendarDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(CalendarDialog.class);

  private final ControlFactory controls;
  private final DialogStack dialogs;

  public CalendarDialog(ControlFactory controls, DialogStack dialogs) {
    this.controls = controls;
    this.dialogs = dialogs;
  }

  void show(Game game, GameResults results, DaySelection days, Consumer<LocalDate> onPick) {
    ModalDialog dialog =
        dialogs.titled(SetupLabels.joined(game.name(), KeyCommand.DAILY.title())).width(560);
    Streak streak = results.dailyStreak(days.today());
    Property<LocalDate> chosen = new SimpleObjectProperty<>(days.day());
    chosen.subscribe((was, is) -> dialog.closeAndRun(() -> onPick.accept(is)));
    dialog
        .with(
            new ColumnGrid(
                80,
                3,
                Spacing.SMALL,
                controls.statTile(Formats.of(streak.current()), TEXTS.message("streak")),
                controls.statTile(Formats.of(streak.longest()), TEXTS.message("longest")),
                controls.statTile(
                    Formats.of(results.earnedDays().size()), TEXTS.message("played"))),
            new MonthCalendar(
                    controls, date -> DayMark.of(game, results, date), days.today(), chosen)
                .view())
        .show();
  }
}
