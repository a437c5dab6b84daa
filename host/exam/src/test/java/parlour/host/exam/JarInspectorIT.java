package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.Random;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import jdk.security.jarsigner.JarSigner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.InvalidPluginException;
import parlour.host.plugins.jar.JarInspector;

/** Reading a jar needs no framework; it is tested here because the fixtures are. */
class JarInspectorIT {
  private static final String SIGNER = "CN=Test Signer";

  private static final List<String> HEADERS =
      List.of(
          "Bundle-SymbolicName",
          "Bundle-Version",
          "Bundle-Name",
          "Export-Package",
          "Import-Package",
          "Require-Capability",
          "Service-Component");

  @TempDir Path folder;

  @Test
  void aSignedJarNamesItsSignerAndIsRefusedOnceChanged() throws Exception {
    Path jar =
        sign(
            BundleFixture.tally("1.0.0")
                .file("level.txt", "easy")
                .writeTo(folder.resolve("plain.jar")));

    assertThat(JarInspector.inspect(jar).signer()).isEqualTo(SIGNER);
    assertRefused(
        jar, zip -> Files.writeString(zip.getPath("level.txt"), "hard"), "level.txt was changed");
    assertRefused(
        jar, zip -> Files.writeString(zip.getPath("extra.txt"), "new"), "extra.txt was changed");
    assertRefused(jar, zip -> Files.delete(zip.getPath("level.txt")), "level.txt was changed");
    assertRefused(
        jar,
        zip -> {
          Path manifest = zip.getPath(JarFile.MANIFEST_NAME);
          Files.writeString(manifest, Files.readString(manifest).replace("1.0.0", "9.0.0"));
        },
        "It is signed, but");
  }

  @Test
  void aSignatureFileOfAnotherKindIsNoTampering() throws Exception {
    Path jar =
        sign(
            BundleFixture.tally("1.0.0")
                .file("META-INF/SIG-other.asc", "x")
                .writeTo(folder.resolve("plain.jar")));

    assertThat(JarInspector.inspect(jar).signer()).isEqualTo(SIGNER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bundle-SymbolicName",
        "Bundle-Version",
        "Bundle-Name",
        "Import-Package",
        "Require-Capability",
        "Service-Component"
      })
  void aPaddedHeaderIsRefusedByItsLength(String header) {
    assertThatThrownBy(
            () -> inspect(BundleFixture.tally("1.0.0").header(header, "a" + " ;".repeat(100_000))))
        .hasMessageContaining("limit of 128 KB");
  }

  @Test
  void aMangledJarIsReadOrRefusedAndNothingElse() throws IOException {
    Random random = new Random(1);
    byte[] sound = BundleFixture.tally("1.0.0").bytes();
    String soup = "a.b;,\"=: *[(1)/<>&%\0é";
    int refused = 0;
    for (int run = 0; run < 300 * Integer.getInteger("fuzz", 1); run++) {
      byte[] jar = sound.clone();
      if (run % 2 == 0) {
        // The directory at the end decides how all the rest is read.
        for (int at : random.ints(3, run % 4 == 0 ? 0 : jar.length - 500, jar.length).toArray()) {
          jar[at] = (byte) random.nextInt();
        }
      } else {
        String noise =
            random
                .ints(random.nextInt(12), 0, soup.length())
                .mapToObj(at -> soup.substring(at, at + 1))
                .collect(Collectors.joining());
        BundleFixture game = BundleFixture.tally("1.0.0");
        jar =
            (run % 8 == 1
                    ? game.component(noise)
                    : game.header(HEADERS.get(random.nextInt(HEADERS.size())), noise))
                .bytes();
      }
      try {
        assertThat(
                JarInspector.inspect(Files.write(folder.resolve("fuzz.jar"), jar))
                    .info("")
                    .name()
                    .toString())
            .isNotEmpty();
      } catch (InvalidPluginException exception) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  private BundleMetadata inspect(BundleFixture fixture) throws IOException {
    return JarInspector.inspect(fixture.writeTo(folder.resolve("a.jar")));
  }

  private void assertRefused(Path signed, Tampering tampering, String reason) throws IOException {
    Path copy =
        Files.copy(signed, folder.resolve("changed.jar"), StandardCopyOption.REPLACE_EXISTING);
    try (FileSystem zip = FileSystems.newFileSystem(copy)) {
      tampering.apply(zip);
    }
    assertThatThrownBy(() -> JarInspector.inspect(copy))
        .isInstanceOf(InvalidPluginException.class)
        .hasMessageContaining(reason);
  }

  private Path sign(Path jar) throws IOException, GeneralSecurityException, InterruptedException {
    Path keys = folder.resolve("keys.p12");
    String password = "throwaway";
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    new ProcessBuilder(
            keytool,
            "-J-XX:TieredStopAtLevel=1",
            "-genkeypair",
            "-keyalg",
            "EC",
            "-alias",
            "test",
            "-dname",
            SIGNER,
            "-storepass",
            password,
            "-keystore",
            keys.toString())
        .start()
        .waitFor();
    KeyStore.Entry key =
        KeyStore.getInstance(keys.toFile(), password.toCharArray())
            .getEntry("test", new KeyStore.PasswordProtection(password.toCharArray()));
    Path signed = folder.resolve("signed.jar");
    try (ZipFile in = new ZipFile(jar.toFile());
        OutputStream out = Files.newOutputStream(signed)) {
      new JarSigner.Builder((KeyStore.PrivateKeyEntry) key).build().sign(in, out);
    }
    return signed;
  }

  private interface Tampering {
    void apply(FileSystem zip) throws IOException;
  }
}
