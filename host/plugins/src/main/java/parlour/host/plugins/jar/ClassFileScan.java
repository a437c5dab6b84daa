package parlour.host.plugins.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Pattern;

/** What a bundle's class files show without being run. */
final class ClassFileScan {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int VERSION_OF_JAVA_0 = 44;

  /** Classes through which plain Java can crash, kill or leave the virtual machine. */
  private static final List<String> DEADLY_CLASSES =
      List.of("Unsafe", "ProcessBuilder", "ProcessHandle", "java/lang/foreign");

  /** Method names as a constant pool holds them: a tag, a length, the letters. */
  private static final List<String> DEADLY_METHODS =
      List.of("\1\0\4halt", "\1\0\4exec", "\1\0\13loadLibrary");

  private static final Pattern OPAQUE = Pattern.compile(".*\\.(jar|so|dll|dylib|jnilib)");

  private int java;
  private boolean armed;
  private boolean present;

  /** Takes note of one of the bundle's files. */
  void see(String name, byte[] content) {
    if (name.endsWith(".class")) {
      present = true;
      ByteBuffer header = ByteBuffer.wrap(content);
      boolean everyJavaLoadsIt = !name.startsWith("META-INF/") && !name.equals("module-info.class");
      if (everyJavaLoadsIt && content.length >= 8 && header.getInt(0) == MAGIC) {
        java = Math.max(java, header.getChar(6) - VERSION_OF_JAVA_0);
      }
      String text = new String(content, ISO_8859_1);
      armed |= DEADLY_CLASSES.stream().anyMatch(text::contains);
      armed |= DEADLY_METHODS.stream().anyMatch(text::contains);
    } else if (OPAQUE.matcher(name).matches()) {
      present = true;
      armed = true;
    }
  }

  int java() {
    return java;
  }

  boolean isArmed() {
    return armed;
  }

  boolean isPresent() {
    return present;
  }
}
