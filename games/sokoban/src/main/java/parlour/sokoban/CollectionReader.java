package parlour.sokoban;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;
import parlour.api.Text;

/** Reads a collection of levels as a pack, and checks each board. */
final class CollectionReader implements PackReader<Warehouse> {
  /** Run lengths let a small file stand for boards of any size. */
  private static final int MAX_CELLS = 8_000_000;

  @Override
  public String mode() {
    return Modes.LEVELS;
  }

  @Override
  public List<String> extensions() {
    return List.of("xsb", "sok", "txt", "slc");
  }

  @Override
  public Outcome<Pack> read(String text) {
    // Web pages and word processors put in spaces that do not break.
    String plain = text.replace('\u00a0', ' ');
    Pack pack = SlcReader.accepts(plain) ? SlcReader.read(plain) : SokReader.read(plain);
    if (pack.levels().isEmpty()) {
      return Outcome.refuse("pack.none");
    }
    if (pack.levels().size() > Pack.MAX_LEVELS) {
      return Outcome.refuse("pack.too-many", Pack.MAX_LEVELS);
    }
    List<PackLevel> levels = new ArrayList<>();
    int cells = 0;
    for (PackLevel found : pack.levels()) {
      PackLevel level = checked(found);
      levels.add(level);
      cells += level.text().length();
      if (cells > MAX_CELLS) {
        return Outcome.refuse("pack.too-large", MAX_CELLS);
      }
    }
    return Outcome.of(new Pack(levels, pack.title(), pack.author()));
  }

  @Override
  public Outcome<Warehouse> deal(String level, Setup setup, Dice dice) {
    try {
      return Outcome.of(Xsb.parse(level).unsolved());
    } catch (BadInputException e) {
      return e.refusal();
    }
  }

  /**
   * Several times as quick as {@link String#stripIndent}, which matters for thousands of levels.
   */
  private static String unindented(List<String> rows) {
    int indent = Xsb.MAX_SIDE;
    for (String row : rows) {
      indent =
          row.isEmpty() ? indent : Math.min(indent, row.length() - row.stripLeading().length());
    }
    StringJoiner text = new StringJoiner("\n");
    for (String row : rows) {
      text.add(row.isEmpty() ? row : row.substring(indent));
    }
    return text.toString();
  }

  /** The level in plain XSB with no indent, so that its records outlast a change of format. */
  private static PackLevel checked(PackLevel level) {
    String text = "";
    Optional<Text> problem = level.problem();
    try {
      if (problem.isEmpty()) {
        text = unindented(Xsb.rows(Xsb.parse(level.text())));
      }
    } catch (BadInputException e) {
      problem = Optional.of(e.reason());
    }
    return new PackLevel(text, level.line(), level.title(), level.author(), problem);
  }
}
