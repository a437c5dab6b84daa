package parlour.host.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.host.stage.animation.TestScenes;

class PreviewRequestsTest {
  private final Map<String, CompletableFuture<Optional<Scene>>> asked = new LinkedHashMap<>();
  private final List<Optional<Scene>> shown = new ArrayList<>();
  private final PreviewRequests requests = new PreviewRequests(Runnable::run, shown::add);
  private final Optional<Scene> scene = Optional.of(TestScenes.of("a"));

  @BeforeEach
  void connect() {
    requests.setSource(
        move -> {
          CompletableFuture<Optional<Scene>> answer = new CompletableFuture<>();
          asked.put(move.toString(), answer);
          return answer;
        });
  }

  @Test
  void spotsThatThePointerHasLeftAreNotAskedAbout() {
    Stream.of("tap:0,0", "tap:0,1", "tap:0,2").forEach(this::point);
    answer("tap:0,0").complete(scene);

    assertThat(asked).containsOnlyKeys("tap:0,0", "tap:0,2");
    assertThat(shown).containsExactly(scene);
  }

  @Test
  void anAnswerForAnEarlierPositionIsDroppedAndAskedForAgain() {
    point("tap:0,0");
    requests.positionChanged();
    point("tap:0,0");
    answer("tap:0,0").complete(Optional.of(TestScenes.of("old")));
    answer("tap:0,0").complete(scene);

    assertThat(shown).containsExactly(scene);
  }

  @Test
  void leavingTheBoardOrAFailureTakesThePreviewAway() {
    point("tap:0,0");
    answer("tap:0,0").complete(scene);
    point("tap:0,1");
    answer("tap:0,1").completeExceptionally(new IllegalStateException());
    point("tap:0,2");
    requests.setPending(Optional.empty());
    answer("tap:0,2").complete(scene);

    assertThat(shown).containsExactly(scene, Optional.empty());
  }

  private void point(String move) {
    requests.setPending(Optional.of(Move.parse(move)));
  }

  private CompletableFuture<Optional<Scene>> answer(String move) {
    return Objects.requireNonNull(asked.get(move));
  }
}
