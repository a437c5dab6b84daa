package parlour.tiletray.engine;

import java.util.Arrays;
import java.util.List;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Surface;

/** Each rule as a small board that plays it. */
final class Lessons {
  /** The rules of every mode. */
  static final List<Lesson> BASIC =
      List.of(
          lesson(
                  "triple",
                  "A@0,0,0 B@2,0,0 A@4,0,0 B@6,0,0 B@8,0,0 A@7,1,1",
                  "tap:0,0,0 tap:4,0,0 tap:7,1,1")
              .atStart(),
          lesson(
                  "pile",
                  "A@0,0,0 B@2,0,0 B@4,0,0 B@left,0 A@left,1 A@left,2",
                  "tap:left,2 tap:left,1 tap:0,0,0")
              .onSightOf(Surface.TILE_BACK),
          lesson(
                  "set-aside",
                  "B@0,0,0 C@2,0,0 D@4,0,0 A@6,0,0 A@8,0,0 | A B B C C D D",
                  "use:set-aside tap:4,0,0")
              .atLevel(7));

  /** The special tiles, which only the journey has. */
  static final List<Lesson> SPECIAL =
      List.of(
          lesson(
                  "frozen",
                  "A@0,0,0 A@2,0,0 B@4,0,0+frozen1 A@6,0,0 B@8,0,0 | B",
                  "tap:0,0,0 tap:2,0,0 tap:6,0,0 tap:4,0,0")
              .onSightOf(Look.art("ice")),
          lesson(
                  "face-down",
                  "A@0,0,0 A@2,0,0+face-down A@4,0,0+face-down B@6,0,0+face-down B@8,0,0 | B",
                  "tap:0,0,0 tap:2,0,0 tap:4,0,0")
              .onSightOf(Look.art("question")),
          lesson(
                  "locked",
                  "A@0,0,0+key B@2,0,0+locked A@4,0,0+locked B@6,0,0+locked A@8,0,0+key | B",
                  "tap:0,0,0 tap:8,0,0 tap:4,0,0")
              .onSightOf(Look.art("lock")));

  private Lessons() {}

  private static Lesson lesson(String id, String position, String moves) {
    return Lesson.of(
        id, position, Arrays.stream(moves.split(" ")).map(Move::parse).toArray(Move[]::new));
  }
}
