package parlour.nonogram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import parlour.api.Advice;
import parlour.api.Spot;
import parlour.api.Text;

/** Points out a wrong square, or else the longest stroke that follows from a single line. */
final class Hints {
  private record Deduction(int line, Edit edit) {
    /** Painting comes first, since crosses are only notes. */
    int worth() {
      return edit.spots().size() + (edit.square() == Sheet.PAINTED ? Line.MAX_LENGTH : 0);
    }
  }

  private Hints() {}

  static Advice next(Sheet sheet) {
    if (Rules.isWon(sheet)) {
      return Advice.NONE;
    }
    return correction(sheet, spot -> sheet.at(spot) != Sheet.BLANK, "hint.wrong")
        .or(() -> deduction(sheet))
        .or(() -> correction(sheet, sheet::isInPicture, "hint.guess"))
        .orElseThrow();
  }

  /** Puts right the first of some squares that is not as the picture has it. */
  private static Optional<Advice> correction(Sheet sheet, Predicate<Spot> among, String reason) {
    return sheet.spots().stream()
        .filter(spot -> among.test(spot) && sheet.at(spot) != solution(sheet, spot))
        .findFirst()
        .map(
            spot -> {
              Edit edit = new Edit(List.of(spot), solution(sheet, spot));
              return Advice.of(edit.move(sheet)).withReason(Text.of(reason, verb(edit)), List.of());
            });
  }

  private static Optional<Advice> deduction(Sheet sheet) {
    Clues clues = sheet.clues();
    // The rest of a line that is met already shows as empty, so crossing it out would be no help.
    Sheet known = sheet.with(SheetScene.implied(sheet, sheet.lines()), Sheet.CROSSED);
    List<Line> lines = known.lines();
    List<Deduction> found = new ArrayList<>();
    for (int line = 0; line < clues.count(); line++) {
      long blank = clues.mask(line, spot -> known.at(spot) == Sheet.BLANK);
      found.add(firstRun(clues, line, lines.get(line).mustPaint() & blank, Sheet.PAINTED));
      found.add(firstRun(clues, line, lines.get(line).mustCross() & blank, Sheet.CROSSED));
    }
    return found.stream()
        .filter(deduction -> !deduction.edit().spots().isEmpty())
        .max(Comparator.comparingInt(Deduction::worth))
        .map(
            best -> {
              int line = best.line();
              String key = best.edit().square() == Sheet.PAINTED ? "hint.covers" : "hint.misses";
              Text reason = Text.of(key, clues.name(line), clues.written(line));
              return Advice.of(best.edit().move(sheet)).withReason(reason, clues.spots(line, -1));
            });
  }

  private static Deduction firstRun(Clues clues, int line, long squares, char square) {
    long run = squares & ~(squares + Long.lowestOneBit(squares));
    return new Deduction(line, new Edit(clues.spots(line, run), square));
  }

  private static char solution(Sheet sheet, Spot spot) {
    return sheet.isInPicture(spot) ? Sheet.PAINTED : Sheet.CROSSED;
  }

  private static Text verb(Edit edit) {
    return Text.of(edit.square() == Sheet.PAINTED ? "hint.paint" : "hint.cross");
  }
}
