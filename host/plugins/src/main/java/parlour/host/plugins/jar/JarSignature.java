package parlour.host.plugins.jar;

import java.security.CodeSigner;
import java.security.cert.X509Certificate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/** Who signed a jar. Felix checks no signatures, so this does. */
final class JarSignature {
  private JarSignature() {}

  /**
   * The signer of an archive whose every file has been read.
   *
   * @throws InvalidPluginException if a file was added or removed after signing
   */
  static Optional<String> signerOf(BoundedJarFile file) {
    if (file.files().stream().noneMatch(entry -> isSignature(entry.getName()))) {
      return Optional.empty();
    }
    List<JarEntry> content =
        file.files().stream().filter(entry -> !isSignature(entry.getName())).toList();
    if (content.stream().allMatch(entry -> entry.getCodeSigners() == null)) {
      throw BoundedJarFile.invalid("signed.unreadable");
    }
    Set<CodeSigner> ofAll = null;
    for (JarEntry entry : content) {
      List<CodeSigner> signers =
          entry.getCodeSigners() == null ? List.of() : List.of(entry.getCodeSigners());
      if (ofAll == null) {
        ofAll = new LinkedHashSet<>(signers);
      }
      ofAll.retainAll(signers);
      if (ofAll.isEmpty()) {
        throw BoundedJarFile.invalid("signed.changed", entry.getName());
      }
    }
    file.manifest().getEntries().forEach((name, section) -> requireKept(file, name, section));
    return Stream.ofNullable(ofAll).flatMap(Set::stream).findFirst().map(JarSignature::subject);
  }

  private static void requireKept(BoundedJarFile file, String name, Attributes section) {
    boolean signed = section.keySet().stream().anyMatch(key -> key.toString().endsWith("-Digest"));
    if (signed && !file.has(name)) {
      throw BoundedJarFile.invalid("signed.changed", name);
    }
  }

  private static boolean isSignature(String name) {
    return name.regionMatches(true, 0, "META-INF/", 0, 9)
        && name.matches("(?i)META-INF/([^/]+\\.(SF|RSA|DSA|EC)|SIG-[^/]*)");
  }

  private static String subject(CodeSigner signer) {
    return signer.getSignerCertPath().getCertificates().get(0) instanceof X509Certificate own
        ? own.getSubjectX500Principal().toString()
        : signer.getSignerCertPath().getType();
  }
}
