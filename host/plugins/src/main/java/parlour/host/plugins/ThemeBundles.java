package parlour.host.plugins;

import java.util.List;
import parlour.host.base.event.Registration;

/** The active themes: bundles with no code, installed but never started. Safe for any thread. */
public interface ThemeBundles {
  /** Those loaded so far, without waiting: the shipped ones first, each group by id. */
  List<ThemeBundle> all();

  /** Waits until the themes that were there at the start are loaded, and gives {@link #all}. */
  List<ThemeBundle> await();

  /** Tells {@code watcher}, on any thread, after a theme comes, goes or is replaced. */
  Registration watch(Runnable watcher);
}
