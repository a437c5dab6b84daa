package parlour.host.shell.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;

/** A month of daily deals, each day marked with how it went. */
final class MonthCalendar {
  private static final MessageBundle TEXTS = MessageBundle.beside(MonthCalendar.class);

  private final ControlFactory controls;
  private final Function<LocalDate, DayMark> marks;
  private final LocalDate today;
  private final Property<LocalDate> chosen;
  private final Label title = Layouts.styled(new Label(), "heading", "centred");
  private final ColumnGrid days = new ColumnGrid(1, 7, Spacing.TINY);
  private final Button earlier;
  private final Button later;
  private YearMonth month;

  MonthCalendar(
      ControlFactory controls,
      Function<LocalDate, DayMark> marks,
      LocalDate today,
      Property<LocalDate> chosen) {
    this.controls = controls;
    this.marks = marks;
    this.today = today;
    this.chosen = chosen;
    month = YearMonth.from(chosen.getValue());
    earlier = controls.iconButton(LineIcon.LEFT, TEXTS.message("earlier"), () -> turn(-1), "quiet");
    later = controls.iconButton(LineIcon.RIGHT, TEXTS.message("later"), () -> turn(1), "quiet");
    turn(0);
  }

  Region view() {
    return Layouts.column(
        Spacing.TINY,
        Layouts.row(Spacing.SMALL, earlier, Layouts.growing(title), later),
        Layouts.growing(days));
  }

  private void turn(int months) {
    month = month.plusMonths(months);
    later.setDisable(!month.isBefore(YearMonth.from(today)));
    LocalDate first = month.atDay(1);
    controls.withText(
        title,
        TEXTS.message(
            "month",
            Formats.formatDate(first, DateTimeFormatter.ofPattern("MMMM")),
            month.getMonthValue(),
            month.getYear()));
    LocalDate monday = first.with(DayOfWeek.MONDAY);
    List<Node> cells = new ArrayList<>();
    monday
        .datesUntil(monday.plusWeeks(1))
        .forEach(
            date ->
                cells.add(
                    controls.label(
                        Formats.formatDate(date, DateTimeFormatter.ofPattern("EEE")),
                        "caption",
                        "muted",
                        "centred")));
    monday.datesUntil(first).forEach(date -> cells.add(new Region()));
    first.datesUntil(first.plusMonths(1)).forEach(date -> cells.add(day(date)));
    days.getChildren().setAll(cells);
  }

  private Node day(LocalDate date) {
    DayMark mark = marks.apply(date);
    ToggleButton button = Layouts.styled(InputFactory.radioButton(chosen, date), "day");
    button.setText(Integer.toString(date.getDayOfMonth()));
    button.setDisable(date.isAfter(today));
    mark.icon(20).ifPresent(button::setGraphic);
    Layouts.styled(
        button, date.equals(today) ? "today" : "other-day", mark.earned() ? "earned" : "open");
    return Layouts.id("day-" + date, controls.withAccessibleName(button, mark.description()));
  }
}
