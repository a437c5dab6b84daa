package parlour.host.shell.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import parlour.host.core.records.Ledger;
import parlour.host.core.records.Result;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;

/** A month of daily deals, each day marked with how it went. */
final class Calendar {
  private static final Phrasebook TEXTS = Phrasebook.beside(Calendar.class);

  private final Kit kit;
  private final Ledger ledger;
  private final LocalDate today;
  private final Property<LocalDate> chosen;
  private final Label title = Layout.styled(new Label(), "heading", "centred");
  private final Grid days = new Grid(1, 7, Space.TINY);
  private final Button earlier;
  private final Button later;
  private YearMonth month;

  Calendar(Kit kit, Ledger ledger, LocalDate today, Property<LocalDate> chosen) {
    this.kit = kit;
    this.ledger = ledger;
    this.today = today;
    this.chosen = chosen;
    month = YearMonth.from(chosen.getValue());
    earlier = kit.iconButton(Icon.LEFT, TEXTS.message("earlier"), () -> turn(-1), "quiet");
    later = kit.iconButton(Icon.RIGHT, TEXTS.message("later"), () -> turn(1), "quiet");
    turn(0);
  }

  Region view() {
    return Layout.column(
        Space.TINY,
        Layout.row(Space.SMALL, earlier, Layout.growing(title), later),
        Layout.growing(days));
  }

  private void turn(int months) {
    month = month.plusMonths(months);
    later.setDisable(!month.isBefore(YearMonth.from(today)));
    LocalDate first = month.atDay(1);
    kit.worded(
        title,
        TEXTS.message(
            "month",
            Figures.dated(first, DateTimeFormatter.ofPattern("MMMM")),
            month.getMonthValue(),
            month.getYear()));
    LocalDate monday = first.with(DayOfWeek.MONDAY);
    List<Node> cells = new ArrayList<>();
    monday
        .datesUntil(monday.plusWeeks(1))
        .forEach(
            date ->
                cells.add(
                    kit.label(
                        Figures.dated(date, DateTimeFormatter.ofPattern("EEE")),
                        "caption",
                        "muted",
                        "centred")));
    monday.datesUntil(first).forEach(date -> cells.add(new Region()));
    first.datesUntil(first.plusMonths(1)).forEach(date -> cells.add(day(date)));
    days.getChildren().setAll(cells);
  }

  private Node day(LocalDate date) {
    Ledger played = ledger.onDay(date);
    ToggleButton button = Layout.styled(Inputs.pick(chosen, date), "day");
    button.setText(Integer.toString(date.getDayOfMonth()));
    button.setDisable(date.isAfter(today));
    String state = "unplayed";
    if (played.wins() > 0) {
      state = "won";
      button.setGraphic(Layout.styled(Icon.STAR.node(14), "filled"));
    } else if (played.results().stream().anyMatch(Result::isFinished)) {
      state = "finished";
      button.setGraphic(Icon.CHECK.node(14));
    } else if (!played.results().isEmpty()) {
      state = "begun";
      button.setGraphic(Icon.MORE.node(14));
    }
    Layout.styled(button, date.equals(today) ? "today" : "other-day", state);
    return kit.named(button, Setups.dotted(Figures.date(date), TEXTS.message("day." + state)));
  }
}
