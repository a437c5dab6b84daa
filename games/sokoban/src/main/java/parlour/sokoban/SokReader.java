package parlour.sokoban;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import parlour.api.Pack;
import parlour.api.PackLevel;

/**
 * Finds the boards in a text file, and the titles and authors around them.
 *
 * <p>A paragraph that touches one board belongs to it. One that stands alone, or touches two,
 * belongs to the board below it, unless the file puts its titles after its boards.
 */
final class SokReader {
  private static final Pattern COMMENT_START = Pattern.compile("(?i)\\s*+comments?\\s*+:\\s*+");
  private static final Pattern COMMENT_END = Pattern.compile("(?i)\\s*+comment[-_ ]?end.*");

  /** A board with the line that it starts on, and the notes that belong to it. */
  private record Entry(String board, int line, Notes notes) {}

  private final List<Entry> entries = new ArrayList<>();

  /** The lines before each board, and last those after the last board. */
  private final List<List<String>> gaps = new ArrayList<>();

  private final Notes header = new Notes();

  private SokReader() {}

  static Pack read(String text) {
    SokReader reader = new SokReader();
    reader.findBoards(text.lines().toList());
    if (!reader.entries.isEmpty()) {
      reader.shareOutNotes();
    }
    List<PackLevel> levels = new ArrayList<>();
    for (Entry entry : reader.entries) {
      Notes notes = entry.notes();
      levels.add(
          PackLevel.of(entry.board(), entry.line())
              .withTitle(notes.title())
              .withAuthor(notes.author()));
    }
    return new Pack(levels, reader.header.collection(), reader.header.author());
  }

  private void findBoards(List<String> lines) {
    List<String> gap = new ArrayList<>();
    for (int at = 0; at < lines.size(); ) {
      int end = at;
      while (end < lines.size() && BoardLines.isRow(lines.get(end), end > at)) {
        end++;
      }
      String board = BoardLines.join(lines.subList(at, end));
      if (BoardLines.isBoard(board, end - at)) {
        entries.add(new Entry(board, at + 1, new Notes()));
        gaps.add(gap);
        gap = new ArrayList<>();
      } else if (end == at) {
        gap.add(lines.get(at).strip());
        end = endOfComment(lines, at) + 1;
      }
      at = end;
    }
    gaps.add(gap);
  }

  /** The last line of the comment that starts here, which may draw boards; else this line. */
  private static int endOfComment(List<String> lines, int start) {
    if (COMMENT_START.matcher(lines.get(start)).matches()) {
      for (int at = start + 1;
          at < lines.size() && !COMMENT_START.matcher(lines.get(at)).matches();
          at++) {
        if (COMMENT_END.matcher(lines.get(at)).matches()) {
          return at;
        }
      }
    }
    return start;
  }

  private void shareOutNotes() {
    Notes trailer = Notes.of(gaps.get(entries.size()));
    boolean titlesFollow =
        trailer.hasTitleKey()
            || (!trailer.title().isEmpty() && Notes.of(gaps.get(0)).title().isEmpty());
    boolean notesPrecede = entries.size() == 1;
    for (int i = 1; i < entries.size(); i++) {
      List<String> gap = gaps.get(i);
      int split = titlesFollow ? gap.lastIndexOf("") : gap.indexOf("");
      if (split < 0) {
        split = titlesFollow ? gap.size() : 0;
      }
      entries.get(i - 1).notes().addAfter(gap.subList(0, split));
      notesPrecede |= entries.get(i).notes().addBefore(gap.subList(split, gap.size()));
    }
    List<String> last = gaps.get(entries.size());
    int touching = last.contains("") ? last.indexOf("") : last.size();
    entries
        .get(entries.size() - 1)
        .notes()
        .addAfter(titlesFollow ? last : last.subList(0, touching));
    shareOutHeader(notesPrecede && !titlesFollow);
  }

  /**
   * The header's last paragraph is the first level's, in a file whose levels have notes before
   * them.
   */
  private void shareOutHeader(boolean notesPrecede) {
    List<String> lines = gaps.get(0);
    int end = lines.size();
    while (notesPrecede && end > 0 && lines.get(end - 1).isEmpty()) {
      end--;
    }
    int split = lines.subList(0, end).lastIndexOf("") + 1;
    if (!notesPrecede && split == 0) {
      split = end;
    }
    header.addAfter(lines.subList(0, split));
    entries.get(0).notes().addBefore(lines.subList(split, end));
  }
}
