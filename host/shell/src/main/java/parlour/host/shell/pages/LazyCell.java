package parlour.host.shell.pages;

import javafx.scene.layout.StackPane;

/** A cell of a scrolling page that does its work only when it nears the viewport. */
public abstract class LazyCell extends StackPane {
  private boolean built;
  private boolean inView;

  /**
   * Makes the cell's controls. It is called once, when the cell is near enough for Tab to reach.
   */
  protected abstract void build();

  /** The cell came into view or left it; see {@link #isInView}. */
  protected abstract void viewChanged();

  /** Whether any of the cell is in the viewport. */
  public final boolean isInView() {
    return inView;
  }

  /** Tells the cell whether it is in the viewport. */
  public final void setInView(boolean inView) {
    if (inView != this.inView) {
      this.inView = inView;
      ensureBuilt();
      viewChanged();
    }
  }

  /** Builds the cell, unless it has been. */
  public final void ensureBuilt() {
    if (!built) {
      built = true;
      build();
    }
  }
}
