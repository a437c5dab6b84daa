package parlour.host.shell.controls;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Cells of equal width, in as many columns as fit. Rows share out any spare height. */
public final class ColumnGrid extends Pane {
  private final double minCellWidth;
  private int maxColumns;
  private final double gap;

  /** A grid whose cells are at least {@code minCellWidth} wide. */
  public ColumnGrid(double narrowest, int mostColumns, double gap, Node... cells) {
    super(cells);
    this.minCellWidth = narrowest;
    this.maxColumns = mostColumns;
    this.gap = gap;
  }

  /** Changes the greatest number of columns. */
  public void setMaxColumns(int maxColumns) {
    this.maxColumns = maxColumns;
    requestLayout();
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefWidth(double height) {
    return minCellWidth;
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected double computePrefHeight(double width) {
    return arrange(width < 0 ? getWidth() : width, 1, false);
  }

  @Override
  protected void layoutChildren() {
    arrange(getWidth(), Math.max(1, getHeight() / Math.max(1, prefHeight(getWidth()))), true);
  }

  private double arrange(double width, double stretch, boolean place) {
    List<Node> cells = getManagedChildren();
    int columns = (int) Math.max(1, Math.min(maxColumns, (width + gap) / (minCellWidth + gap)));
    double cellWidth = Math.floor((width - gap * (columns - 1)) / columns);
    double top = 0;
    for (int first = 0; first < cells.size(); first += columns) {
      List<Node> row = cells.subList(first, Math.min(cells.size(), first + columns));
      double height = 0;
      for (Node cell : row) {
        height = Math.max(height, snapSizeY(cell.prefHeight(cellWidth)));
      }
      for (int column = 0; place && column < row.size(); column++) {
        double left = Math.round(column * (width + gap) / columns);
        row.get(column)
            .resizeRelocate(
                left, Math.floor(top * stretch), cellWidth, Math.floor(height * stretch));
      }
      top += height + gap;
    }
    return Math.max(0, top - gap);
  }
}
