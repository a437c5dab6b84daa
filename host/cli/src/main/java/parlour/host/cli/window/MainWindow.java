package parlour.host.cli.window;

import parlour.host.base.text.UserFacingException;

/** The window, as a service that exists only when the process was started with a display. */
public interface MainWindow {
  /**
   * Opens the window on what was asked for, and returns when the player has closed it and all is
   * saved.
   *
   * @throws UserFacingException naming the cure, if there is no display or a system library is
   *     missing
   */
  void run(LaunchRequest request);

  /** Brings the running window forward for a second launch. Called on any thread. */
  void show(LaunchRequest request);
}
