package parlour.match3.engine;

import java.util.List;
import java.util.stream.Stream;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Setup;

/** Each rule as a small board that plays it. The boards are chosen so that no cascade follows. */
final class Lessons {
  /** Their scores are goals that no lesson reaches, so none ends in the bonus for a win. */
  private static final Setup LINES = Modes.level(6);

  private static final Setup SQUARES = Modes.level(58);

  private static final int LAST_LEVEL_WITHOUT_ROCKETS = 40;

  private Lessons() {}

  static List<Lesson> of(Variant variant) {
    return switch (variant) {
      case CLASSIC -> List.of(swap());
      case FREE_SWAP ->
          List.of(lesson("free-swap", "ecaea/abadb/ebecc/aabdc", "swap:0,4:3,2").atStart());
      case BLITZ -> Stream.concat(Stream.of(swap()), specials()).toList();
      case ADVENTURE ->
          Stream.concat(Stream.concat(Stream.of(swap()), specials()), elements()).toList();
    };
  }

  private static Lesson swap() {
    return lesson("swap", "ecaea/baebe/beacc/aabdc", "swap:2,2:3,2").withSetup(LINES).atStart();
  }

  private static Stream<Lesson> specials() {
    return Stream.of(
        shown(
            lesson("stripe", "dcaad/eabae/acabe/aabab", "swap:2,2:3,2 swap:2,1:3,1"),
            3,
            "row-stripe",
            "column-stripe"),
        shown(
            lesson("bomb", "ddeba/cdabe/aeaed/aabac/bacec", "swap:3,2:3,3 swap:3,1:4,1"),
            4,
            "bomb"),
        shown(
            lesson("colour-bomb", "ecaea/baebe/beacc/aabaa", "swap:2,2:3,2 swap:3,2:3,3"),
            5,
            "colour-bomb"),
        shown(lesson("pair", "cdecc/decbd/ca-b|dc/ccade/deaac", "swap:2,1:2,2"), 6));
  }

  private static Stream<Lesson> elements() {
    return Stream.of(
        shown(
            lesson("jelly", "ecaea/baebe/beacc/a~a~~b~d~c~~", "swap:2,2:3,2"),
            7,
            "jelly-1",
            "jelly-2"),
        shown(lesson("hammer", "ecaea/badbe/bd#cc/dcceb", "use:hammer:2,2"), 10),
        shown(lesson("ice", "addab/daece/ddacb/a^a^bdd^", "swap:2,2:3,2"), 11, "ice"),
        shown(lesson("stone", "ecaea/baaeb/aabdb/#####", "swap:1,2:2,2"), 15, "stone"),
        shown(
            lesson("boulder", "cdecc/deacb/aabec/%%%%%", "swap:1,2:2,2 swap:1,2:2,2"),
            17,
            "boulder"),
        shown(lesson("key", "ec&ae/acaae/beacd/cabcd", "swap:3,1:3,2"), 19, "key"),
        shown(
            lesson("rocket", "eca.e~/bbc../aba../aae.b~", "swap:2,1:2,2 swap:2,1:3,1"),
            41,
            "rocket"),
        shown(lesson("cargo", "ecaea/b!a-ae/becdc/...../#####", "swap:1,1:1,2"), 43),
        shown(
            lesson("crate", "cdecc/deacb/aabec/d2cc3", "swap:1,2:2,2 swap:1,0:1,1"),
            46,
            "crate-2",
            "crate-1",
            "crate-3"),
        shown(
            lesson("belt", "adada/aabbd/b>e>c>e>d>/dcbde", "swap:0,2:1,2"),
            51,
            "belt-row",
            "belt-column"),
        shown(lesson("moss", "adada/aabbd/beced/dcb@@", "swap:0,2:1,2 swap:0,3:0,4"), 61, "moss"));
  }

  private static Lesson lesson(String id, String board, String moves) {
    return Lesson.of(id, board, Stream.of(moves.split(" ")).map(Move::parse).toArray(Move[]::new));
  }

  /** A lesson that comes at its level, or sooner if one of its pictures is seen. */
  private static Lesson shown(Lesson lesson, int level, String... pictures) {
    return lesson
        .withSetup(level > LAST_LEVEL_WITHOUT_ROCKETS ? SQUARES : LINES)
        .atLevel(level)
        .onSightOf(Stream.of(pictures).map(Look::art).toArray(Look[]::new));
  }
}
