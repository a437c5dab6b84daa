package parlour.host.shell.map;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.VerticalScrollPane;
import parlour.host.shell.focus.KeyboardScrolling;

/**
 * The scrolling map. Only the rows near the viewport have nodes, so that its cost does not grow
 * with the levels, and each is cached as a bitmap, so that scrolling only copies pixels.
 */
final class MapPane extends VerticalScrollPane {
  /** Scrolling this far builds one tile, since a whole row would not fit in one frame. */
  private static final double PIXELS_PER_TILE = 20;

  /** Rows this near are built too, in time for the arrow keys and Tab to reach them. */
  private static final double MARGIN =
      MapGeometry.ROW_HEIGHT
          + MapGeometry.BANNER_HEIGHT
          + MapGeometry.MAX_COLUMNS * PIXELS_PER_TILE;

  private final Campaign campaign;
  private final MapScenery scenery;
  private final IntFunction<LevelTile> newTile;
  private final Group areas = new Group();
  private final Group paths = new Group();
  private final Group banners = new Group();
  private final Group tileLayer = new Group();
  private final Pane content;
  private final Region finale;
  private final NavigableMap<Integer, LevelTile> tiles = new TreeMap<>();
  private final Map<Integer, Node> pathsFrom = new HashMap<>();
  private final Map<Integer, List<Node>> sectionNodes = new HashMap<>();
  private MapGeometry geometry;
  private double geometryWidth;

  /** The level that is kept in the middle when the pane changes its size. */
  private int anchor;

  MapPane(Campaign campaign, MapScenery scenery, IntFunction<LevelTile> newTile) {
    this.campaign = campaign;
    this.scenery = scenery;
    this.newTile = newTile;
    anchor = campaign.current();
    geometry = new MapGeometry(campaign.sections(), 0);
    finale = scenery.finale();
    finale.setManaged(false);
    content = new Pane(areas, paths, banners, finale, tileLayer);
    List.of(areas, paths, banners, tileLayer)
        .forEach(
            layer -> {
              layer.setManaged(false);
              layer.setAutoSizeChildren(layer.equals(tileLayer));
            });
    setContent(content);
    setMinWidth(0);
    setId("map");
    viewportBoundsProperty()
        .subscribe(
            (was, is) -> {
              if (is.getWidth() != was.getWidth() || is.getHeight() != was.getHeight()) {
                resized(is.getWidth());
              }
            });
    vvalueProperty()
        .subscribe(
            (was, is) -> update(Math.abs(is.doubleValue() - was.doubleValue()) * scrollRange()));
    addEventHandler(KeyEvent.KEY_PRESSED, event -> KeyboardScrolling.onPageKey(this, event));
  }

  /** Runs {@code action} for each tile that is built now. */
  void forEachTile(BiConsumer<Integer, LevelTile> action) {
    tiles.forEach(action);
  }

  /** Scrolls to a level, and gives it the focus. */
  void reveal(int level) {
    anchor = level;
    resized(geometryWidth);
    Optional.ofNullable(tiles.get(level)).ifPresent(LevelTile::requestFocus);
  }

  /** Drops every node, and with them the previews that are still to be dealt. */
  void clear() {
    tiles.values().forEach(LevelTile::discard);
    tiles.clear();
    pathsFrom.clear();
    sectionNodes.clear();
    List.of(areas, paths, banners, tileLayer).forEach(layer -> layer.getChildren().clear());
  }

  private void resized(double width) {
    int level = anchor;
    if (width != geometryWidth) {
      geometryWidth = width;
      geometry = new MapGeometry(campaign.sections(), width);
      content.setPrefHeight(geometry.height());
      content.setMinHeight(geometry.height());
      place(finale, geometry.finale());
      clear();
    }
    setVvalue(
        Math.max(
            0,
            Math.min(
                1, geometry.topShowing(level, getViewportBounds().getHeight()) / scrollRange())));
    update(Double.POSITIVE_INFINITY);
    // This runs during layout, so new nodes would otherwise be drawn once without their styles.
    content.applyCss();
    anchor = level;
  }

  private double scrollRange() {
    return Math.max(1, geometry.height() - getViewportBounds().getHeight());
  }

  private void update(double scrolled) {
    if (geometryWidth == 0) {
      return;
    }
    double top = getVvalue() * scrollRange();
    double bottom = top + getViewportBounds().getHeight();
    anchor = geometry.firstLevelAt((top + bottom) / 2);
    updateSections(geometry.sectionAt(top - MARGIN), geometry.sectionAt(bottom + MARGIN));
    updateLevels(
        geometry.firstLevelAt(top - MARGIN),
        geometry.lastLevelAt(bottom + MARGIN),
        (long) Math.ceil(scrolled / PIXELS_PER_TILE));
  }

  private void updateSections(int first, int last) {
    for (int index : List.copyOf(sectionNodes.keySet())) {
      if (index < first || index > last) {
        List<Node> gone = sectionNodes.remove(index);
        areas.getChildren().removeAll(gone);
        banners.getChildren().removeAll(gone);
      }
    }
    for (int index = first; index <= last; index++) {
      sectionNodes.computeIfAbsent(index, this::addSection);
    }
  }

  private List<Node> addSection(int index) {
    Rectangle2D bounds = geometry.section(index);
    Region area = place(MapScenery.area(index), bounds);

    Region holder =
        place(
            scenery.banner(index, bounds.getWidth()),
            new Rectangle2D(
                bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), MapGeometry.BANNER_HEIGHT));
    holder.setCache(true);
    areas.getChildren().add(area);
    banners.getChildren().add(holder);
    return List.of(area, holder);
  }

  private void updateLevels(int first, int last, long maxNewTiles) {
    boolean lostFocus = false;
    for (int level : List.copyOf(tiles.keySet())) {
      if (level < first || level > last) {
        LevelTile gone = Objects.requireNonNull(tiles.remove(level));
        lostFocus |= gone.isFocused();
        gone.discard();
        tileLayer.getChildren().remove(gone);
        paths.getChildren().remove(pathsFrom.remove(level));
      }
    }
    // Nearest the middle first, since previews are dealt in this order.
    IntStream.rangeClosed(first, last)
        .filter(level -> !tiles.containsKey(level))
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                level -> Math.abs(geometry.centre(level).getY() - geometry.centre(anchor).getY())))
        .limit(maxNewTiles)
        .forEach(this::addLevel);
    if (lostFocus) {
      Objects.requireNonNull(tiles.get(anchor)).requestFocus();
    }
  }

  private void addLevel(int level) {
    LevelTile tile = newTile.apply(level);
    Point2D centre = geometry.centre(level);
    tile.relocate(
        centre.getX() - MapGeometry.TILE_WIDTH / 2, centre.getY() - MapGeometry.TILE_HEIGHT / 2);
    tile.setCache(true);
    // In the order of the levels, which is that of the Tab key.
    tileLayer.getChildren().add(tiles.headMap(level).size(), tile);
    tiles.put(level, tile);
    Group path =
        Layouts.styled(
            new Group(
                Layouts.styled(geometry.pathFrom(level), "road"),
                Layouts.styled(geometry.pathFrom(level), "steps")),
            campaign.progress().isWon(level) ? "travelled" : "ahead");
    path.setCache(true);
    paths.getChildren().add(path);
    pathsFrom.put(level, path);
  }

  private static Region place(Region node, Rectangle2D bounds) {
    node.resizeRelocate(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
    return node;
  }
}
