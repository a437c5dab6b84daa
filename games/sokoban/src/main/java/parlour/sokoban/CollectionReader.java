package parlour.sokoban;

import java.util.List;
import java.util.Optional;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;
import parlour.api.Text;

/** Reads a collection of levels as a pack, and checks each board. */
final class CollectionReader implements PackReader<Warehouse> {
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
    List<PackLevel> levels = pack.levels().stream().map(CollectionReader::checked).toList();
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

  /** The level in plain XSB with no indent, so that its records outlast a change of format. */
  private static PackLevel checked(PackLevel level) {
    String text = "";
    Optional<Text> problem = level.problem();
    try {
      if (problem.isEmpty()) {
        text = String.join("\n", Xsb.rows(Xsb.parse(level.text()))).stripIndent();
      }
    } catch (BadInputException e) {
      problem = Optional.of(e.reason());
    }
    return new PackLevel(text, level.line(), level.title(), level.author(), problem);
  }
}
