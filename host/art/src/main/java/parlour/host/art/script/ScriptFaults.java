package parlour.host.art.script;

import java.util.ArrayList;
import java.util.List;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** What is wrong with one script file. */
final class ScriptFaults {
  static final MessageBundle TEXTS = MessageBundle.beside(ScriptFaults.class);
  private static final int MAX_LISTED = 50;

  private final String file;
  private final List<Message> listed = new ArrayList<>();
  private int count;

  ScriptFaults(String file) {
    this.file = file;
  }

  String file() {
    return file;
  }

  int count() {
    return count;
  }

  void add(Message fault) {
    if (++count <= MAX_LISTED) {
      listed.add(fault);
    }
  }

  List<Message> list() {
    List<Message> all = new ArrayList<>(listed);
    if (count > MAX_LISTED) {
      all.add(TEXTS.message("more", count - MAX_LISTED, file));
    }
    return all;
  }
}
