package parlour.host.plugins.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackFileTest {
  private static final String TEXT =
      "; Niveau très facile, créé par René à Orléans\n  #####\n  #@$.#\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "windows-1252, false"
  })
  void howItWasSavedMakesNoDifference(String encoding, boolean hasMark) throws IOException {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      byte[] saved =
          ((hasMark ? "\uFEFF" : "") + TEXT.replace("\n", ending))
              .getBytes(Charset.forName(encoding));

      assertThat(PackFile.read(Files.write(folder.resolve("a.xsb"), saved)).text()).isEqualTo(TEXT);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Microban II.XSB, microban-ii",
    "René's_levels.v2.sok, renes-levels-v2",
    "推箱子.txt, 推箱子",
    "+++.txt, pack"
  })
  void theStoredFormKeepsTheNameAndGivesTheId(String name, String id) throws IOException {
    Path jar =
        Files.write(folder.resolve("stored"), new PackFile(name, TEXT.getBytes(UTF_8)).toJar());

    assertThat(JarInspector.inspect(jar).info("").id()).isEqualTo(id);
    assertThat(PackFile.fromJar(jar).name()).isEqualTo(name);
    assertThat(PackFile.fromJar(jar).text()).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../up.txt", "a\\b.txt", ".hidden.txt", "game.jar", "none"})
  void aStoredNameCannotLeadElsewhere(String name) throws IOException {
    Path jar = Files.write(folder.resolve("stored"), new PackFile(name, new byte[1]).toJar());

    assertThatThrownBy(() -> JarInspector.inspect(jar)).isInstanceOf(InvalidPluginException.class);
  }

  @Test
  void anyBytesAreTextOrAreRefused() throws IOException {
    Random random = new Random(1);
    for (int run = 0; run < 200 * Integer.getInteger("fuzz", 1); run++) {
      byte[] bytes = new byte[random.nextInt(40)];
      random.nextBytes(bytes);
      try {
        assertThat(PackFile.read(Files.write(folder.resolve("a.txt"), bytes)).text())
            .doesNotContain("\r", "\0");
      } catch (InvalidPluginException refused) {
        assertThat(refused).hasMessageMatching(".*(empty|text file).*");
      }
    }
  }
}
