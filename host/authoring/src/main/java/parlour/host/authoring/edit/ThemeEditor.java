package parlour.host.authoring.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import parlour.api.Surface;
import parlour.host.art.Picture;
import parlour.host.art.ThemeFinding;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.image.PictureRef;
import parlour.host.runtime.Game;

/**
 * What the studio and {@code parlour export} need files or pixels for; {@link PieceEdits} does the
 * rest. A service whose methods block. It never writes to the files that it reads, and whatever
 * cannot be done throws a {@link UserFacingException}.
 */
public interface ThemeEditor {
  /** A draft from a folder, an archive, a KDE theme, or some pictures. */
  default ThemeDraft open(List<Path> sources) {
    return open(sources, (read, files) -> {});
  }

  /** The same, telling {@code progress} how many of how many files are read, on any thread. */
  ThemeDraft open(List<Path> sources, BiConsumer<Integer, Integer> progress);

  /** A draft with more pictures and sounds, each used as in a folder of pictures. */
  ThemeDraft add(ThemeDraft draft, List<Path> files);

  /** Reads a picture into a draft's files, to be a backdrop or to replace a game's art. */
  PictureRef read(ThemeDraft draft, Path file, boolean backdrop);

  /** A draft with a piece's picture cut into an even grid, of which empty cells are left out. */
  ThemeDraft cutSheet(ThemeDraft draft, int piece, int columns, int rows);

  /** A draft with an outline around a piece, or without. */
  ThemeDraft outline(ThemeDraft draft, int piece, boolean outlined);

  /** A draft with this backdrop or none, faded just enough for text to be read on it. */
  ThemeDraft withBackdrop(ThemeDraft draft, Optional<PictureRef> backdrop);

  /** A draft with a light or dark palette and board in a hue, given in degrees. */
  ThemeDraft withScheme(ThemeDraft draft, double hue, boolean dark);

  /** A draft with one colour of the palette set by its key, and the others made to suit it. */
  ThemeDraft withColour(ThemeDraft draft, String key, int colour);

  /** The colour of a surface as it is seen, whether the draft gives it or the host derives it. */
  int colourOf(ThemeDraft draft, Surface surface);

  /** One picture alone, as large as fits in this size, with no margin around it. */
  Picture preview(ThemeDraft draft, PictureRef picture, int width, int height);

  /** A kind of piece as games show it, in the middle of a transparent picture of this size. */
  Picture piece(ThemeDraft draft, int kind, int width, int height);

  /** The names of the pictures of a game that a theme can replace, sorted. */
  List<String> artNames(Game game);

  /**
   * What {@code parlour check} would find; a piece's findings have a key like {@code pieces[3]}.
   */
  List<ThemeFinding> check(ThemeDraft draft);

  /** Writes a draft to the profile as an archive that is ready to install, and gives that file. */
  Path save(ThemeDraft draft, String id);

  /**
   * Writes one file for a friend. It holds all that is inherited, and nothing that is cropped away.
   */
  void export(ThemeDraft draft, String id, Path file);

  /** Keeps a draft that the player left unsaved, in place of any earlier one; or keeps none. */
  void keepUnfinished(Optional<ThemeDraft> draft);

  /** The archive that holds the draft that was left unsaved, if there is one. */
  Optional<Path> unfinished();
}
