package parlour.solitaire;

import java.util.List;
import java.util.stream.Stream;
import parlour.api.Lesson;
import parlour.api.Move;
import parlour.solitaire.engine.Variant;

/** Each rule on a table with few cards left. */
final class Lessons {
  private static final String KLONDIKE =
      "Foundations: C-8 D-8 H-8 S-8/Talon: 9D JD TS QD/<9C> QH/<TC> <KD> JS TH/<JC> 9H/<9S> KH QS/<TD> <QC> KC/:/<JH> KS";

  private static final String FREECELL =
      "Foundations: C-8 D-7 H-8 S-8/8D KS/9C JS TH/9D QH/9H KC/9S KD/TD JD QD/TC JC QC/TS JH QS KH";

  private Lessons() {}

  static List<Lesson> of(Variant variant) {
    return switch (variant) {
      case KLONDIKE ->
          List.of(
              lesson("build", KLONDIKE, "drag:column,1,2:column,0").atStart(),
              lesson("foundation", KLONDIKE, "tap:column,2"),
              lesson("stock", KLONDIKE, "tap:stock", "tap:waste"),
              lesson("king", KLONDIKE, "drag:column,3,1:column,5"));
      case FREECELL ->
          List.of(
              lesson("cell", FREECELL, "drag:column,0:cell,0").atStart(),
              lesson("run", FREECELL, "drag:column,1,1:column,2"));
    };
  }

  private static Lesson lesson(String id, String position, String... moves) {
    return Lesson.of(id, position, Stream.of(moves).map(Move::parse).toArray(Move[]::new));
  }
}
