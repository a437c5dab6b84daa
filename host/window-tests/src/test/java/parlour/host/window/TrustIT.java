package parlour.host.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(WindowExtension.class)
class TrustIT {
  @TempDir Path shop;

  @Test
  void itIsInstalledAfterOneSentenceAndCanBeTrustedAndSandboxedAgain(WindowRobot robot)
      throws IOException {
    copyAsAnotherGame(robot.product().folder().resolve("catalogue/lights-out.jar"));
    assertThat(robot.product().run("catalogue", "add", shop.toString())).isZero();
    try {
      robot.click("#tab-plugins");
      robot.click("#get-a-stranger");
      String sentence = ((Label) robot.sees("#rights")).getText();
      assumeTrue(!sentence.contains("no sandbox here"), sentence);
      assertThat(sentence).contains("cannot see your files");
      robot.seesNo("SHA-256");
      robot.click("#details");
      robot.sees("SHA-256");
      robot.click("#agree");

      robot.reads(".caption", "Sandboxed");
      robot.click("#more-a-stranger");
      robot.click("#trust-a-stranger");
      robot.click("#grant-a-stranger");
      robot.reads(".reason", "You trusted this build");

      robot.click("#sandbox-a-stranger");
      robot.reads(".caption", "Sandboxed");
      robot.seesNo(".reason");
    } finally {
      robot.product().run("uninstall", "a-stranger");
      robot.product().run("catalogue", "remove", shop.toString());
    }
  }

  /** An id of the same length keeps the class files valid. */
  private void copyAsAnotherGame(Path jar) throws IOException {
    try (ZipFile in = new ZipFile(jar.toFile());
        ZipOutputStream out =
            new ZipOutputStream(Files.newOutputStream(shop.resolve("a-stranger.jar")))) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(
            new String(in.getInputStream(entry).readAllBytes(), ISO_8859_1)
                .replace("lights-out", "a-stranger")
                .replaceAll("Bundle-SymbolicName: \\S+", "Bundle-SymbolicName: test.stranger")
                .getBytes(ISO_8859_1));
      }
    }
  }
}
