package parlour.host.shell.unsaved;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.tasks.FxThread;

/**
 * A mark in the corner of every screen, for as long as anything is not written. A click says more.
 */
public final class UnsavedMark {
  private static final MessageBundle TEXTS = MessageBundle.beside(UnsavedMark.class);

  /** Clear of the toolbar of a narrow window. */
  private static final double MARGIN = 64;

  private UnsavedMark() {}

  /**
   * The mark, to lie over the screen. It follows {@code pendingWrites} for the life of the process.
   */
  public static Node of(
      PendingWrites pendingWrites, ControlFactory controls, UnsavedDialog dialog) {
    Button mark =
        Layouts.id(
            "unsaved",
            controls.button(LineIcon.WARNING, TEXTS.message("mark"), dialog::explain, "unsaved"));
    // The board keeps the keys.
    mark.setFocusTraversable(false);
    Runnable update = () -> mark.setVisible(!pendingWrites.isEmpty());
    pendingWrites.watch(FxThread.coalesced(update));
    update.run();
    return Layouts.placed(mark, Pos.BOTTOM_LEFT, Spacing.MEDIUM, -MARGIN);
  }
}
