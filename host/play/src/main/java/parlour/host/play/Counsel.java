package parlour.host.play;

import parlour.api.Advice;
import parlour.api.Budget;

/** One revision's advisor, under its guard and with its state's type forgotten. */
@FunctionalInterface
interface Counsel {
  Advice on(Position<?> position, Budget budget);
}
