package parlour.host.plugins.jar;

import java.nio.ByteBuffer;
import java.util.regex.Pattern;

/** What a bundle's files show of its code without running it. */
final class ClassFileScan {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int VERSION_OF_JAVA_0 = 44;
  private static final Pattern OTHER_CODE = Pattern.compile("\\.(jar|so|dll|dylib|jnilib)$");

  private int java;
  private boolean hasCode;

  /** Reads one of the bundle's files. */
  void add(String name, byte[] content) {
    hasCode |= name.endsWith(".class") || OTHER_CODE.matcher(name).find();
    boolean everyJavaLoadsIt =
        name.endsWith(".class")
            && !name.startsWith("META-INF/")
            && !name.equals("module-info.class");
    ByteBuffer header = ByteBuffer.wrap(content);
    if (everyJavaLoadsIt && content.length >= 8 && header.getInt(0) == MAGIC) {
      java = Math.max(java, header.getChar(6) - VERSION_OF_JAVA_0);
    }
  }

  /** The Java release that its newest class needs, or 0. */
  int java() {
    return java;
  }

  boolean hasCode() {
    return hasCode;
  }
}
