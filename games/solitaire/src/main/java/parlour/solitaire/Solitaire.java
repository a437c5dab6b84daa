package parlour.solitaire;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.DailySetup;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Notation;
import parlour.api.Option;
import parlour.api.Renderer;
import parlour.solitaire.engine.Deals;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Positions;
import parlour.solitaire.engine.Rules;
import parlour.solitaire.engine.Stock;
import parlour.solitaire.engine.Variant;
import parlour.solitaire.render.TableRenderer;
import parlour.solitaire.solver.SolitaireSolver;

/** Solitaire, as the host sees it. */
@Component
public final class Solitaire implements GameModule<Game> {
  private static final int RULES_VERSION = 1;
  private static final long SILVER_MILLIS = Duration.ofMinutes(6).toMillis();
  private static final long GOLD_MILLIS = Duration.ofMinutes(4).toMillis();

  @Override
  public GameInfo info() {
    Mode klondike =
        mode(Variant.KLONDIKE)
            .with(Stock.DRAW)
            .with(Option.choice(Deals.DRAW, List.of("1", "3"), "1"))
            .with(Option.toggle(Deals.PROVEN, true));
    Mode freeCell = mode(Variant.FREECELL).with(Option.range(Deals.DEAL, 0, Deals.LAST_DEAL, 0));
    return GameInfo.of("solitaire", RULES_VERSION, klondike, freeCell)
        .with(
            DailySetup.from(LocalDate.of(2026, 12, 26), klondike.defaults(), freeCell.defaults())
                .withMedals(SILVER_MILLIS, GOLD_MILLIS));
  }

  @Override
  public Engine<Game> engine() {
    return new Rules(SolitaireSolver::proves);
  }

  @Override
  public Renderer<Game> renderer() {
    return new TableRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Game>> advisor() {
    return Optional.of(new SolitaireSolver(engine()));
  }

  @Override
  public Optional<Notation<Game>> notation() {
    return Optional.of(new Positions());
  }

  private static Mode mode(Variant variant) {
    Mode mode =
        Mode.of(variant.id(), Gesture.TAP, Gesture.DRAG).withTimeAsResult().withCountersOnBeats();
    for (Lesson lesson : Lessons.of(variant)) {
      mode = mode.with(lesson);
    }
    return mode;
  }
}
