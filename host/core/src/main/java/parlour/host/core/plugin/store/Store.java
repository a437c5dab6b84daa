package parlour.host.core.plugin.store;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.ThemeMaker;
import parlour.host.core.plugin.jar.Archive;
import parlour.host.core.plugin.jar.Examination;
import parlour.host.core.plugin.jar.Flaw;
import parlour.host.core.plugin.jar.Sha256;
import parlour.host.core.profile.Profile;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * The host's own copies, each named by its hash, so that nothing done to the plug-ins folder can
 * pull the code from under a running game. Where the profile cannot be written, the copies go to a
 * temporary folder. For one thread.
 */
public final class Store implements AutoCloseable {
  private static final Phrasebook TEXTS = Phrasebook.beside(Store.class);

  private final Path folder;
  private final Memo memo;
  private final Supplier<Optional<ThemeMaker>> maker;
  private final Scratch spare = new Scratch();
  private final Map<String, Path> spareCopies = new HashMap<>();

  /** Opens the store of a profile; {@code maker} gives the theme tools once they are there. */
  public Store(Profile profile, Gson gson, Supplier<Optional<ThemeMaker>> maker) {
    this.folder = folderIn(profile);
    this.memo = new Memo(profile.cache().resolve("plugins.memo"), gson);
    this.maker = maker;
  }

  /** Where a profile's copies and ledger are. */
  public static Path folderIn(Profile profile) {
    return profile.home().resolve("installed");
  }

  /**
   * Verifies and copies a jar, or the theme made from a folder or zip, unless that was done before.
   *
   * @param shipped whether it came with Parlour, whose themes were checked when it was built
   * @throws Refusal if it cannot be used
   */
  public Jar takeIn(Path source, boolean shipped) throws IOException {
    Stamp stamp = Stamp.of(source);
    Optional<Jar> known = memo.hashOf(source, stamp).flatMap(this::find);
    if (known.isPresent()) {
      return known.get();
    }
    Jar jar = copy(contentOf(source), shipped);
    memo.rememberSource(source, stamp, jar.sha256());
    return jar;
  }

  /** A revision that was taken in, if its copy is still whole. */
  public Optional<Jar> find(String sha256) {
    Path copy = spareCopies.getOrDefault(sha256, folder.resolve(sha256 + ".jar"));
    Optional<Memo.Copy> known = memo.copy(sha256);
    if (known.isPresent() && known.get().stamp().equals(Stamp.orNothing(copy))) {
      return Optional.of(new Jar(copy, sha256, known.get().facts()));
    }
    try {
      if (!isWhole(copy, sha256)) {
        return Optional.empty();
      }
      Jar jar =
          new Jar(copy, sha256, known.isPresent() ? known.get().facts() : Examination.of(copy));
      memo.rememberCopy(jar);
      return Optional.of(jar);
    } catch (IOException | Refusal e) {
      return Optional.empty();
    }
  }

  /** Reads a copy afresh, and drops it if it has rotted, so that it will be taken in again. */
  public boolean dropIfDamaged(Jar jar) {
    return !isWhole(jar.copy(), jar.sha256())
        && (Scratch.delete(jar.copy()) || !Files.exists(jar.copy()));
  }

  /** Deletes old copies and drafts that are not among these, and saves what was verified. */
  public void keepOnly(Set<String> wanted) {
    memo.keepOnly(wanted);
    memo.save();
    Scratch.sweep(
        folder,
        name -> name.endsWith(".jar") && !wanted.contains(name.substring(0, name.length() - 4)));
  }

  @Override
  public void close() {
    memo.save();
    spare.close();
  }

  private Content contentOf(Path source) throws IOException {
    if (!Files.isDirectory(source) && !Archive.isPlainZip(source)) {
      if (!Files.isRegularFile(source)) {
        throw TEXTS.refusal("no-file");
      }
      try (Archive archive = Archive.open(source)) {
        boolean mayBeTheme =
            archive.has(Examination.THEME_FILE)
                || !source.getFileName().toString().toLowerCase(Locale.ROOT).endsWith(".jar");
        if (archive.isBundle() || archive.hasClasses() || !mayBeTheme) {
          return () -> Files.newInputStream(source);
        }
      }
    }
    byte[] made = themeTools().make(source);
    return () -> new ByteArrayInputStream(made);
  }

  private Jar copy(Content content, boolean shipped) throws IOException {
    try {
      return copyInto(Files.createDirectories(folder), content, shipped);
    } catch (IOException unwritable) {
      Jar jar = copyInto(spare.folder(), content, shipped);
      spareCopies.put(jar.sha256(), jar.copy());
      return jar;
    }
  }

  private Jar copyInto(Path place, Content content, boolean shipped) throws IOException {
    Path draft = Scratch.draftIn(place);
    try (InputStream in = content.open()) {
      Files.copy(in, draft);
      String sha256 = Sha256.of(draft);
      Optional<Jar> known = memo.copy(sha256).flatMap(verified -> find(sha256));
      if (known.isPresent()) {
        return known.get();
      }
      Jar jar = new Jar(place.resolve(sha256 + ".jar"), sha256, Examination.of(draft));
      if (!isWhole(jar.copy(), sha256)) {
        Scratch.commit(draft, jar.copy());
      }
      if (jar.facts().kind() == Kind.THEME && !shipped) {
        verifyTheme(jar);
      }
      memo.rememberCopy(jar);
      return jar;
    } finally {
      Scratch.delete(draft);
    }
  }

  private void verifyTheme(Jar jar) {
    ThemeMaker tools = themeTools();
    try {
      tools.verify(jar.copy());
    } catch (Refusal refusal) {
      throw new Flaw(refusal.reason(), jar.facts());
    }
  }

  private ThemeMaker themeTools() {
    return maker.get().orElseThrow(() -> Flaw.passing(TEXTS.message("no-theme-tools")));
  }

  private static boolean isWhole(Path copy, String sha256) {
    try {
      return Sha256.of(copy).equals(sha256);
    } catch (IOException e) {
      return false;
    }
  }

  private interface Content {
    InputStream open() throws IOException;
  }
}
