package parlour.host.core.script;

import java.util.ArrayList;
import java.util.List;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/** What is wrong with one script file. */
final class Faults {
  static final Phrasebook TEXTS = Phrasebook.beside(Faults.class);
  private static final int MOST_LISTED = 50;

  private final String file;
  private final List<Message> listed = new ArrayList<>();
  private int count;

  Faults(String file) {
    this.file = file;
  }

  String file() {
    return file;
  }

  int count() {
    return count;
  }

  void add(Message fault) {
    if (++count <= MOST_LISTED) {
      listed.add(fault);
    }
  }

  List<Message> list() {
    List<Message> all = new ArrayList<>(listed);
    if (count > MOST_LISTED) {
      all.add(TEXTS.message("more", count - MOST_LISTED, file));
    }
    return all;
  }
}
