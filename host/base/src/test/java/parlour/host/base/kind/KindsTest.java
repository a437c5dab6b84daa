package parlour.host.base.kind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Option;

/** A kind that is added to the API fails here, and then at each switch that lacks it. */
class KindsTest {
  @Test
  void everyKindOfMoveHasAConstant() {
    assertCovers(Move.class, Stream.of(MoveKind.values()).map(MoveKind::type));
  }

  @Test
  void everyKindOfLookHasAConstant() {
    assertCovers(Look.class, Stream.of(LookKind.values()).map(LookKind::type));
  }

  @Test
  void everyKindOfOptionHasAConstant() {
    assertCovers(Option.class, Stream.of(OptionKind.values()).map(OptionKind::type));
  }

  private static void assertCovers(Class<?> sealed, Stream<Class<?>> types) {
    assertThat(types).containsExactlyInAnyOrder(sealed.getPermittedSubclasses());
  }
}
