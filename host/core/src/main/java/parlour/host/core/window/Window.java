package parlour.host.core.window;

import parlour.host.core.text.Refusal;

/** The window, as a service that exists only when the process was started with a display. */
public interface Window {
  /**
   * Opens the window on what was asked for, and returns when the player has closed it and all is
   * saved.
   *
   * @throws Refusal naming the cure, if there is no display or a system library is missing
   */
  void run(Request request);

  /** Brings the running window forward for a second launch. Called on any thread. */
  void show(Request request);
}
